import { h, type JSX } from "preact";
import { t } from "../../locales/index.ts";
import { SHARED } from "../../play/contest/shared.ts";
import { Unreadable } from "../../play/storage/formats.ts";
import { Message } from "../page/message.tsx";
import { onDemand } from "../page/on-demand.tsx";
import { storedHook } from "../page/use-stored.ts";
import { GameScreen, TABLES } from "./tables.tsx";

const ContestReview = onDemand(async () => (await import("../review/contest.tsx")).ContestReview);
const PastTable = onDemand(async () => (await import("../room-result/past.tsx")).PastTable);
const REVIEWS = {
  set: onDemand(async () => (await import("../review/set.tsx")).SetReview),
  rummy: onDemand(async () => (await import("../review/rummy.tsx")).RummyReview),
  together: ContestReview,
  computer: ContestReview,
};

const useGame = storedHook(async (library, id: string) => ({ game: await library.game(id) }));

/** Any game that has ended, by its id. One in progress is not shown: a review has cards to come. */
export function EndedGame({ id, as }: { id: string; as: "Table" | "Review" }): JSX.Element | null {
  const { value, error } = useGame(id);
  if (error) return <Message text={t("problem.noStorage")} />;
  if (!value) return null;
  if (value.game instanceof Unreadable)
    return <Message text={t(`problem.${value.game.cause}Game`)} />;
  if (!value.game?.state.peek().result) return <Message text={t("problem.noGame")} />;
  if (value.game.is(SHARED))
    return h(as === "Table" ? PastTable : ContestReview, { key: id, session: value.game });
  return <GameScreen session={value.game} screens={as === "Table" ? TABLES : REVIEWS} />;
}
