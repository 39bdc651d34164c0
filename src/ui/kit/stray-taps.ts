// The one guard against stray taps. A control that appears, or comes to mean something new, where a
// finger has just been ignores taps for a moment, so the second half of a double tap does nothing.
// A control says that its meaning has changed by a new `data-turn`. Keys and screen readers never wait.

const CONTROLS = "button, a[href], input, select, label, summary, dialog";
const MOMENT_MS = 400;
/** Nobody can see and choose a new card this quickly, so fast play never meets it. */
const CARD_MOMENT_MS = 280;
/** How many pixels from the first half of a double tap the second may land. */
const REACH = 20;

interface Finger {
  x: number;
  y: number;
  /** The control that was last known to lie there, and its `data-turn` at the time. */
  control: HTMLElement | undefined;
  turn: string | undefined;
  isDown: boolean;
  /** Whether the click that follows when it lifts is to be dropped. */
  isSpent: boolean;
}

/** The last finger or mouse to land, until a moment after it has lifted. */
let finger: Finger | undefined;
let numbed: { x: number; y: number; control: Element; numbness: Animation } | undefined;

/** Has an element ignore fingers and mice for a moment, a finger that is down already included. */
export function numb(element: Element, duration = momentOf(element)): Animation {
  spendTap();
  // As a delay, it costs nothing while it lasts. A running animation would restyle in every frame.
  const timing = { id: "numb", delay: duration, fill: "backwards" } as const;
  return element.animate({ pointerEvents: ["none", "none"] }, timing);
}

/** Says that the finger that is down has done its work, so that its click counts for nothing. */
export function spendTap(): void {
  if (finger?.isDown) finger.isSpent = true;
}

export function guardAgainstStrayTaps(): void {
  const changes = new MutationObserver(numbWhatIsNew);
  let forgetting: ReturnType<typeof setTimeout> | undefined;

  function land({ x, y, target }: PointerEvent): void {
    const control = controlOf(target);
    // A tap on a numb control falls through to whatever is behind it. One elsewhere is deliberate.
    const isNear = !!numbed && Math.hypot(x - numbed.x, y - numbed.y) <= REACH;
    const isOnNumb = isNear || !!control?.contains(numbed?.control ?? null);
    const isNumb = numbed?.numbness.playState === "running";
    const isSpent = isNumb && isOnNumb;
    if (isNumb && !isOnNumb && control) numbed?.numbness.cancel();
    finger = { x, y, control, turn: control?.dataset.turn, isDown: true, isSpent };
    clearTimeout(forgetting);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-turn"],
    });
  }

  function lift(): void {
    if (finger) finger.isDown = false;
    clearTimeout(forgetting);
    forgetting = setTimeout(forget, MOMENT_MS);
  }

  function forget(): void {
    changes.disconnect();
    // It would keep a screen that has gone in memory.
    if (!numbed?.control.isConnected) numbed = undefined;
    finger = undefined;
  }

  addEventListener("pointerdown", land, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("pointercancel", forget, { capture: true });
  addEventListener("click", dropIfSpent, { capture: true });
}

function numbWhatIsNew(): void {
  // A finger that landed on no control has set nothing off.
  if (!finger?.control) return;
  const { x, y, control: known } = finger;
  // Asking what lies at a point lays the page out, which a new turn has no need of.
  const hasTurned = known.isConnected && known.dataset.turn !== finger.turn;
  const control = hasTurned ? known : controlOf(document.elementFromPoint(x, y));
  // A numb control lets the finger through to the dialog around it, which is nothing new.
  if (!control || (!hasTurned && control.contains(known))) return;
  Object.assign(finger, { control, turn: control.dataset.turn });
  numbed = { x, y, control, numbness: numb(control) };
}

function dropIfSpent(click: MouseEvent): void {
  // Keys and screen readers click with no count and no kind of pointer.
  const isPointers = click.detail > 0 || (click instanceof PointerEvent && !!click.pointerType);
  if (!isPointers || !finger?.isSpent) return;
  finger.isSpent = false;
  click.stopPropagation();
  click.preventDefault();
}

function controlOf(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(CONTROLS)) || undefined;
}

function momentOf(control: Element): number {
  return control.hasAttribute("data-card") ? CARD_MOMENT_MS : MOMENT_MS;
}
