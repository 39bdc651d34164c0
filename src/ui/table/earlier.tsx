import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { Button } from "../kit/button.tsx";
import { useFlow } from "../page/context.ts";
import { progressLine } from "../words/games.ts";

/** Offers a game that was pushed out of the slot before it had ended. */
export function EarlierGame(): JSX.Element | null {
  const slot = useFlow().slot.value;
  const earlier = slot?.waiting.value[0];
  if (!earlier) return null;
  return (
    <Button onClick={() => slot.seat(earlier)}>
      <span>
        {t("menu.earlier")}
        <small>{progressLine(earlier, true)}</small>
      </span>
    </Button>
  );
}
