import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { LiveGame } from "../../play/rooms/client/live-game.ts";
import { Finale } from "../kit/dialog.tsx";

interface RoomResultProps {
  game: LiveGame;
  /** Goes to the lobby. */
  onAnother(): void;
}

/** The end of a room's game, for its players and its watchers. */
export function RoomResult({ game, onAnother }: RoomResultProps): JSX.Element {
  return (
    <Finale title={t("result.title")} onClose={onAnother}>
      {t("placed.gameNumber", { n: game.view.value.number })}
    </Finale>
  );
}
