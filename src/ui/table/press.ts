import { spendTap } from "../kit/stray-taps.ts";

interface PressHandlers {
  onPointerDown(event: PointerEvent): void;
  onTouchEnd(event: TouchEvent): void;
  onClick(event: MouseEvent): void;
}

/** The index of the card, or of the card's empty cell, that an element is part of. */
export function cardAt(target: EventTarget | null): number | undefined {
  return numberIn(target, "card");
}

/** The number in a data attribute of an element, or of the nearest one around it that has it. */
export function numberIn(target: EventTarget | null, name: string): number | undefined {
  const holder = target instanceof Element && target.closest<HTMLElement>(`[data-${name}]`);
  return holder ? Number(holder.dataset[name]) : undefined;
}

/**
 * Handlers for a group of cards that answer as each finger lands. Keys and screen readers send
 * only a click, so that counts too. `numberAt` reads other buttons than cards.
 */
export function pressHandlers(
  onPress: (pressed: number) => void,
  numberAt = cardAt,
): PressHandlers {
  function press({ target }: Event): void {
    const pressed = numberAt(target);
    if (pressed !== undefined) onPress(pressed);
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      spendTap();
      // A button that this press takes off the page still gets the end of its touch.
      event.target?.addEventListener("touchend", spareClick, { once: true });
      press(event);
    },
    onTouchEnd: spareClick,
    onClick: press,
  };
}

/** The tap has counted already, so the browser need not follow it with mouse events and a click. */
function spareClick(touch: Event): void {
  if (touch.cancelable) touch.preventDefault();
}

/** Clicks a button as the finger lifts from it, a round of mouse events sooner than the browser. */
export function clickOnLift(event: TouchEvent): void {
  const button = event.target instanceof Element && event.target.closest("button");
  const [touch] = event.changedTouches;
  // A touch that has scrolled the page can't be cancelled.
  if (!button || !touch || !event.cancelable || event.defaultPrevented) return;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { clientX: x, clientY: y } = touch;
  if (x < left || x > right || y < top || y > bottom || event.touches.length > 0) return;
  event.preventDefault();
  button.click();
}
