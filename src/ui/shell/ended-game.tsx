import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { Unreadable } from "../../play/storage/formats.ts";
import { GameScreen } from "../games.tsx";
import { useAsync } from "../kit/use-async.ts";
import { useLibrary } from "./context.ts";
import { Message } from "./message.tsx";

/** Any game that has ended, by its id. One in progress is not shown: a review has cards to come. */
export function EndedGame({ id, as }: { id: string; as: "Table" | "Review" }): JSX.Element | null {
  const library = useLibrary();
  const { value, error } = useAsync(
    async () => ({ game: await library.game(id) }),
    [id, library.erasures.value],
  );
  if (error) return <Message text={t("problem.noStorage")} />;
  if (!value) return null;
  if (value.game instanceof Unreadable)
    return <Message text={t(`problem.${value.game.cause}Game`)} />;
  if (!value.game?.state.peek().result) return <Message text={t("problem.noGame")} />;
  return <GameScreen session={value.game} as={as} />;
}
