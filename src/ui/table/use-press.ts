import { useRef } from "preact/hooks";

/** A click this soon after a pointer lifts is that pointer's own. */
const ECHO_MS = 500;

interface PressHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onTouchEnd(event: TouchEvent): void;
  onClick(event: MouseEvent): void;
}

/** The index of the card, or of the card's empty cell, that an element is part of. */
export function cardAt(target: EventTarget | null): number | undefined {
  const card = (target as HTMLElement | null)?.closest<HTMLElement>("[data-card]")?.dataset.card;
  return card === undefined ? undefined : Number(card);
}

/**
 * Handlers for a group of cards that answer as each finger lands. Keys and screen readers send
 * only a click, so a click counts too, unless it is the echo of a pointer that already has.
 * `numberAt` reads other buttons than cards.
 */
export function usePress(onPress: (pressed: number) => void, numberAt = cardAt): PressHandlers {
  const lifted = useRef(-Infinity);

  function press({ target }: Event): void {
    const pressed = numberAt(target);
    if (pressed !== undefined) onPress(pressed);
  }

  return {
    onPointerDown: (event) => event.button === 0 && press(event),
    onPointerUp(event) {
      lifted.current = event.timeStamp;
    },
    // The tap has counted already. This spares the browser a round of mouse events and a click.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onClick(event) {
      const isFromPointer = event.detail > 0 || !!(event as PointerEvent).pointerType;
      const isEcho = isFromPointer && event.timeStamp - lifted.current < ECHO_MS;
      if (!isEcho) press(event);
    },
  };
}
