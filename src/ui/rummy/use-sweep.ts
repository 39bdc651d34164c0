import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardAt } from "../controls/use-press.ts";
import { useLibrary } from "../library.ts";

/** How long a finger rests before a drag along a scrolling hand selects instead. */
const HOLD_MS = 250;

export interface SweepActions {
  onTap(card: number): void;
  onSweep(from: number, to: number): void;
}

interface Drag {
  from: number;
  to: number;
  x: number;
  y: number;
  /** Whether the drag selects. Until it does, the browser may take it for a scroll. */
  claimed: boolean;
  byMouse: boolean;
  swept: boolean;
}

/** Taps and drags on the hand. */
export function useSweep(ref: RefObject<HTMLElement | null>, actions: SweepActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  const { current: settings } = useLibrary().settings;

  useLayoutEffect(() => {
    const hand = ref.current;
    if (!hand) return;
    let drag: Drag | undefined;
    let hold: ReturnType<typeof setTimeout> | undefined;
    let skipClick = false;
    /** The card that a finger has just left without having moved. */
    let touched: number | undefined;

    function start(event: PointerEvent): void {
      cancel();
      skipClick = false;
      const from = cardAt(event.target);
      if (from === undefined || !event.isPrimary || event.button !== 0) return;
      const byMouse = event.pointerType === "mouse";
      const started = {
        from,
        to: from,
        x: event.x,
        y: event.y,
        claimed: byMouse,
        byMouse,
        swept: false,
      };
      drag = started;
      if (byMouse) return;
      hold = setTimeout(() => {
        started.claimed = true;
        if (settings.peek().vibration && navigator.userActivation?.hasBeenActive)
          navigator.vibrate?.(8);
      }, HOLD_MS);
    }

    function move({ x, y, isPrimary }: PointerEvent): void {
      if (!drag || !hand || !isPrimary) return;
      const [dx, dy] = [Math.abs(x - drag.x), Math.abs(y - drag.y)];
      if (!drag.claimed) {
        if (Math.hypot(dx, dy) < 6) return;
        if (scrolls(hand, dx > dy)) {
          cancel();
          return;
        }
        drag.claimed = true;
      }
      const to = cardAt(document.elementFromPoint(x, y));
      if (to === undefined || to === drag.to) return;
      Object.assign(drag, { to, swept: true });
      latest.current.onSweep(drag.from, to);
    }

    function end(): void {
      // A finger that rested or slipped may get no click, so its tap is counted here.
      const isLooseTap = !!drag?.claimed && !drag.byMouse && !drag.swept;
      if (drag && isLooseTap) latest.current.onTap(drag.from);
      touched = drag?.claimed ? undefined : drag?.from;
      skipClick = isLooseTap || !!drag?.swept;
      cancel();
    }

    /** Sooner than its click. A touch that only stopped a scroll can't be cancelled, and is no tap. */
    function lift(event: TouchEvent): void {
      if (touched !== undefined && event.cancelable) {
        event.preventDefault();
        latest.current.onTap(touched);
      }
      touched = undefined;
    }

    function cancel(): void {
      clearTimeout(hold);
      drag = undefined;
    }

    function click({ target, detail }: MouseEvent): void {
      const card = cardAt(target);
      if (card !== undefined && !(skipClick && detail > 0)) latest.current.onTap(card);
      skipClick = false;
    }

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    hand.addEventListener("pointerdown", start, options);
    hand.addEventListener("click", click, options);
    hand.addEventListener("touchend", lift, options);
    // Only cancelling the touch itself stops a scroll that touch-action has allowed.
    hand.addEventListener("touchmove", (event) => drag?.claimed && event.preventDefault(), options);
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", cancel, options);
    return () => {
      cancel();
      listening.abort();
    };
  }, []);
}

/** Whether a drag along this axis would scroll the hand, or pan a zoomed page. */
function scrolls(hand: HTMLElement, sideways: boolean): boolean {
  const hidden = sideways
    ? hand.scrollWidth - hand.clientWidth
    : hand.scrollHeight - hand.clientHeight;
  return hidden > 1 || (visualViewport?.scale ?? 1) > 1.01;
}
