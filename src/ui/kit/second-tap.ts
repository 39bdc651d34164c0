// A tap often brings up a new control under the finger, and the second half of a double tap would
// land on it. So a tap that comes soon after another, and near it, counts only on what was there
// before. Nothing here measures the page until then, which would slow every tap.

const CONTROLS = "button, a[href], input, select, summary, dialog[open]";
/** How far from the first tap the second may land. */
const REACH = 20;
/** Nobody can see and choose a new card this quickly, so fast play never meets it. */
const CARD_MS = 280;
const CONTROL_MS = 400;

interface Tap {
  x: number;
  y: number;
  /** When it landed, and then when it lifted. */
  at: number;
  control: HTMLElement | undefined;
  /** Every control on the page as it landed, with what each stood for. */
  known: Map<Element, string>;
}

/** Has an element ignore fingers and mice for a moment. Keys and screen readers are not held up. */
export function numb(element: Element, duration = CONTROL_MS): void {
  element.animate({ pointerEvents: ["none", "none"] }, duration);
}

export function guardAgainstSecondTaps(): void {
  let last: Tap | undefined;
  let isIgnored = false;

  function land(event: PointerEvent): void {
    const { x, y, timeStamp: at, target } = event;
    const control = (target as Element).closest<HTMLElement>(CONTROLS) ?? undefined;
    isIgnored = false;
    if (last && control && isEcho(event, last, control) && isNew(control, last)) {
      // Cards act on the touch itself, and other controls on the click that would follow.
      isIgnored = true;
      event.stopPropagation();
      numb(control, momentOf(control));
      last = undefined;
      return;
    }
    const controls = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
    last = { x, y, at, control, known: new Map(controls.map((each) => [each, meaningOf(each)])) };
  }

  function lift({ timeStamp }: PointerEvent): void {
    if (last) last.at = timeStamp;
  }

  addEventListener("pointerdown", land, { capture: true });
  addEventListener("pointerup", lift, { capture: true });
  addEventListener("touchstart", (event) => isIgnored && event.stopPropagation(), {
    capture: true,
  });
}

function isEcho({ x, y, timeStamp }: PointerEvent, last: Tap, control: Element): boolean {
  const isSoon = timeStamp - last.at < momentOf(control);
  return isSoon && Math.hypot(x - last.x, y - last.y) <= REACH;
}

/** Whether it has come up, come to mean something else, or moved to where the finger was. */
function isNew(control: HTMLElement, last: Tap): boolean {
  if (last.known.get(control) !== meaningOf(control)) return true;
  return control !== last.control && control === controlAt(last);
}

function controlAt({ x, y }: Tap): Element | null | undefined {
  return document.elementFromPoint(x, y)?.closest(CONTROLS);
}

function momentOf(control: Element): number {
  return control.matches("[data-card]") ? CARD_MS : CONTROL_MS;
}

/** A control whose name changes while its job stays the same says so with `data-meaning`. */
function meaningOf(control: HTMLElement): string {
  if (control instanceof HTMLDialogElement) return "";
  const { meaning, turn } = control.dataset;
  return meaning ?? `${control.getAttribute("aria-label") ?? control.textContent} ${turn}`;
}
