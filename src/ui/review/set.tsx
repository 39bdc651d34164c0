import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tipsFor } from "../../play/learn/slow-finds.ts";
import type { SetSession } from "../../play/set/match.ts";
import { type Search, searchesOf } from "../../play/set/review.ts";
import { pickName } from "../words/set.ts";
import { howTheyDiffer } from "../words/set-features.ts";
import { effort, overview } from "../words/set-review.ts";
import { SearchesReview } from "./searches.tsx";
import { SetOverview } from "./set-overview.tsx";
import { useSplits } from "./splits.tsx";

export function SetReview({ session }: { session: SetSession }): JSX.Element {
  const { game, view } = session.state.value;
  const searches = useMemo(() => searchesOf(view.modeName, game), []);
  const tips = useMemo(() => tipsFor(game.options, searches), []);
  const splits = useSplits(session);
  return (
    <SearchesReview
      {...{ session, searches, tips }}
      summary={overview(searches, pickName(view.mode))}
      caption={(search) => <SearchCaption search={search} />}
      overview={(onShow) => <SetOverview {...{ session, searches, splits, tips, onShow }} />}
    />
  );
}

function SearchCaption({ search }: { search: Search }): JSX.Element {
  return (
    <p class="search-caption">
      <b>{effort(search)}</b> {search.taken && <span>{howTheyDiffer(search.taken)}</span>}
    </p>
  );
}
