import type { JSX } from "preact";
import type { Slot } from "../../play/storage/slot.ts";
import { Button } from "../controls/button.tsx";
import { progress } from "../words/result.ts";
import { notices } from "../words/safety.ts";

/** Offers a game that was pushed out of the slot before it had ended. */
export function EarlierGame({ slot }: { slot: Slot }): JSX.Element | null {
  const [earlier] = slot.waiting.value;
  if (!earlier) return null;
  return (
    <Button onClick={() => slot.seat(earlier)}>
      <span>
        {notices.earlier}
        <small>{progress(earlier.state.value, earlier.elapsed())}</small>
      </span>
    </Button>
  );
}
