import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { AnySession } from "../../play/games/save.ts";
import type { SaveSlot } from "../../play/storage/save-slot.ts";
import { Button } from "../kit/button.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { progressLine } from "../words/games.ts";

/** Goes back to a game that has waited. A guided game ends there, rather than wait in its turn. */
export function takeUp(earlier: AnySession, slot: SaveSlot): void {
  const shown = slot.session.peek();
  batch(() => {
    if (shown?.isUnderWay() && shown.state.peek().game.origin === "guided")
      shown.play({ type: "giveUp" });
    slot.seat(earlier);
  });
}

/** Offers each game that was pushed off the table before it had ended. */
export function EarlierGame(): JSX.Element {
  const slot = useFlow().slot.value;
  const { showClock } = useLibrary().settings.current.value;
  return (
    <>
      {slot?.waiting.value.map((earlier) => (
        <Button key={earlier.id} onClick={() => takeUp(earlier, slot)}>
          <span>
            {t("menu.earlier")}
            <small>{facts(progressLine(earlier, showClock), earlier.state.value.game.seed)}</small>
          </span>
        </Button>
      ))}
    </>
  );
}
