import type { JSX } from "preact";
import { Unreadable } from "../../play/storage/records.ts";
import { useAsync } from "../controls/use-async.ts";
import { useLibrary } from "../library.ts";
import { Message } from "../pages/message.tsx";
import { review } from "../words/review.ts";
import { RummyReview } from "./rummy.tsx";
import { SetReview } from "./set.tsx";

export function ReviewRoute({ id }: { id: string }): JSX.Element | null {
  const library = useLibrary();
  const { value, error } = useAsync(async () => ({ game: await library.game(id) }), [id]);
  if (error) return <Message text={review.noStorage} />;
  if (!value) return null;
  if (value.game instanceof Unreadable)
    return <Message text={review.unreadable[value.game.cause]} />;

  // A review shows cards to come, so a game in progress has none.
  const { save, result } = value.game?.state.peek() ?? {};
  if (!save || !result) return <Message text={review.missing} />;
  if (save.options.game === "set")
    return <SetReview key={id} mode={save.options.mode} save={save} result={result} />;
  return <RummyReview key={id} ranks={save.options.ranks} save={save} result={result} />;
}
