import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { spendTap } from "../kit/stray-taps.ts";
import { useLibrary } from "../page/context.ts";
import type { Selection } from "../table/card-button.tsx";
import { withFeedback } from "../table/cues.ts";
import { cardAt } from "../table/press.ts";

/** How long a finger rests before a drag along a scrolling hand selects instead. */
const REST_MS = 250;
/** Less than this is a tap that wobbled. */
const DRAG_PX = 6;
/** More than this, by one of several fingers, is a pinch. */
const PINCH_PX = 24;

export interface SweepActions {
  onTap(card: number): void;
  /** `kept` is what was selected when the finger landed. */
  onSweep(from: number, to: number, kept: readonly number[]): void;
  onSweepEnd?(from: number, to: number): void;
}

interface Press {
  card: number;
  x: number;
  y: number;
}

interface Drag extends Press {
  to: number;
  kept: readonly number[];
  /** Until it does, the browser may take it for a scroll. */
  selects: boolean;
  hasSwept?: true;
}

/** Taps and drags on the hand. Every finger taps for itself, and a lone one can drag. */
export function useSweep(
  ref: RefObject<HTMLElement | null>,
  actions: SweepActions & { selection?: Selection },
): void {
  const latest = useRef(actions);
  latest.current = actions;
  const { current: settings } = useLibrary().settings;

  useLayoutEffect(() => {
    const hand = ref.current;
    if (!hand) return;
    let drag: Drag | undefined;
    let resting: ReturnType<typeof setTimeout> | undefined;
    /** The fingers that will be taps if they lift now. */
    const fingers = new Map<number, Press>();
    let isCrowded = false;

    function start({ target, x, y, isPrimary, button, pointerType }: PointerEvent): void {
      finish();
      const card = cardAt(target);
      if (card === undefined || !isPrimary || button !== 0) return;
      const kept = latest.current.selection?.peek() ?? [];
      const started = { card, to: card, kept, x, y, selects: pointerType === "mouse" };
      drag = started;
      if (started.selects) return;
      resting = setTimeout(() => {
        started.selects = true;
        if (settings.peek().vibration) withFeedback(({ vibrate }) => vibrate("tap"));
      }, REST_MS);
    }

    function move({ x, y, isPrimary }: PointerEvent): void {
      if (!drag || !hand || !isPrimary) return;
      const [dx, dy] = [Math.abs(x - drag.x), Math.abs(y - drag.y)];
      if (!drag.selects && Math.hypot(dx, dy) < DRAG_PX) return;
      // The browser cancels the pointer once it is sure of a scroll.
      if (!drag.selects && scrolls(hand, dx > dy)) {
        stop();
        return;
      }
      drag.selects = true;
      const to = cardAt(document.elementFromPoint(x, y));
      if (to === undefined || to === drag.to) return;
      drag.to = to;
      drag.hasSwept = true;
      spendTap();
      fingers.clear();
      latest.current.onSweep(drag.card, to, drag.kept);
    }

    function stop(): void {
      clearTimeout(resting);
      drag = undefined;
    }

    function finish(): void {
      if (drag?.hasSwept) latest.current.onSweepEnd?.(drag.card, drag.to);
      stop();
    }

    function cancel(): void {
      finish();
      if (!isCrowded) fingers.clear();
    }

    function land({ changedTouches, touches }: TouchEvent): void {
      isCrowded = touches.length > 1;
      for (const { identifier, target, clientX: x, clientY: y } of changedTouches) {
        const card = cardAt(target);
        if (card !== undefined) fingers.set(identifier, { card, x, y });
      }
    }

    /** Sooner than its click. A touch that only stopped a scroll can't be cancelled, and is no tap. */
    function lift(event: TouchEvent): void {
      for (const { identifier, clientX, clientY } of event.changedTouches) {
        const press = fingers.get(identifier);
        fingers.delete(identifier);
        if (!press) continue;
        const isTap = isCrowded
          ? Math.hypot(clientX - press.x, clientY - press.y) < PINCH_PX
          : event.cancelable;
        if (isTap) latest.current.onTap(press.card);
      }
      if (event.cancelable) event.preventDefault();
    }

    function click({ target }: MouseEvent): void {
      const card = cardAt(target);
      if (card !== undefined) latest.current.onTap(card);
    }

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    hand.addEventListener("pointerdown", start, options);
    hand.addEventListener("click", click, options);
    hand.addEventListener("touchstart", land, { ...options, passive: true });
    hand.addEventListener("touchend", lift, options);
    // Only cancelling the touch itself stops a scroll that touch-action has allowed.
    hand.addEventListener("touchmove", (event) => drag?.selects && event.preventDefault(), options);
    addEventListener("pointermove", move, options);
    addEventListener("pointerup", finish, options);
    addEventListener("pointercancel", cancel, options);
    return () => {
      stop();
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
