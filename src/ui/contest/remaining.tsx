import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { SetView } from "../../play/set/match.ts";
import { Reading } from "../kit/reading.tsx";

/** What is left to play: picks where the mode has a goal, and otherwise cards. */
export function Remaining({ view: { mode, found, cardsLeft } }: { view: SetView }): JSX.Element {
  if (!mode.goal) return <Reading label={t("table.inDeck")}>{cardsLeft}</Reading>;
  return <Reading label={t("set.toFind")}>{mode.goal - found.length}</Reading>;
}
