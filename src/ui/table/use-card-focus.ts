import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../kit/use-keys.ts";

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How much more a move aside costs than a move ahead: arrows keep to their line if they can. */
const SIDEWAYS_COST = 4;

/**
 * Makes the buttons in `area` one tab stop with arrow keys inside it, and passes the focus to a
 * neighbour when its card leaves. The buttons are drawn with `tabIndex={-1}`.
 */
export function useCardFocus(area: RefObject<HTMLElement | null>): void {
  const stop = useRef<HTMLElement | undefined>(undefined);
  const buttons = (): HTMLElement[] => [...(area.current?.querySelectorAll("button") ?? [])];
  // Read while drawing, when a card that is about to leave still has its place and the focus.
  const focused =
    document.activeElement instanceof HTMLElement ? document.activeElement : undefined;
  const focusedAt = focused && area.current?.contains(focused) ? buttons().indexOf(focused) : -1;

  function moveStop(button: HTMLElement | undefined): void {
    // Setting it on the focused button would make the browser work out styles there and then.
    if (button === stop.current) return;
    if (stop.current) stop.current.tabIndex = -1;
    if (button) button.tabIndex = 0;
    stop.current = button;
  }

  useLayoutEffect(() => {
    if (focusedAt >= 0 && focused?.isConnected) moveStop(focused);
    else if (focusedAt >= 0) {
      moveStop(buttons()[focusedAt] ?? buttons().at(-1));
      stop.current?.focus({ preventScroll: true });
    } else if (!stop.current?.isConnected) moveStop(buttons()[0]);
  });

  useKeys((event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction) return;
    event.preventDefault();
    const from = buttons().find((button) => button === document.activeElement);
    moveStop(from ? (nearest(from, buttons(), direction) ?? from) : stop.current);
    stop.current?.focus();
  });
}

function nearest(
  from: HTMLElement,
  buttons: HTMLElement[],
  [x, y]: [number, number],
): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const costs = buttons.map((button) => {
    const box = button.getBoundingClientRect();
    const [dx, dy] = [(box.x - origin.x) / origin.width, (box.y - origin.y) / origin.height];
    const ahead = dx * x + dy * y;
    return ahead > 0.5 ? ahead + SIDEWAYS_COST * Math.abs(dx * y + dy * x) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? buttons[costs.indexOf(least)] : undefined;
}
