import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { Button } from "../kit/button.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { progressLine } from "../words/games.ts";

/** Offers each game that was pushed off the table before it had ended. */
export function EarlierGame(): JSX.Element {
  const slot = useFlow().slot.value;
  const { showClock } = useLibrary().settings.current.value;
  return (
    <>
      {slot?.waiting.value.map((earlier) => (
        <Button key={earlier.id} onClick={() => slot.seat(earlier)}>
          <span>
            {t("menu.earlier")}
            <small>{facts(progressLine(earlier, showClock), earlier.state.value.game.seed)}</small>
          </span>
        </Button>
      ))}
    </>
  );
}
