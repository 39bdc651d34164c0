import "./set.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { AnySetCard } from "../../engine/index.ts";
import { exactTime, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import type { Lead } from "../../play/learn/ways.ts";
import type { SetSession } from "../../play/set/match.ts";
import type { Search } from "../../play/set/review.ts";
import { Cards } from "../cards/cards.tsx";
import { useKept } from "../kit/use-kept.ts";
import { apartOf } from "../set/arrangement.ts";
import { boardOf } from "../set/played-board.ts";
import { Shelf } from "../set/shelf.tsx";
import { Table } from "../set/table.tsx";
import type { Size } from "../table/boxes.ts";
import { variantName } from "../words/names.ts";
import { whatElse } from "../words/set-review.ts";
import { ReviewFrame } from "./frame.tsx";
import { Tip } from "./tip.tsx";

/** Turning a phone changes the proportions of its board by more than this factor. */
const TURNED = 2;

interface SearchesReviewProps<Each extends Search> {
  session: SetSession | ContestSession;
  searches: readonly Each[];
  tips?: ReadonlyMap<Search, Lead>;
  /** The captions over the summary, and over one search. */
  summary: string;
  caption(search: Each): JSX.Element;
  overview(show: (search: Each) => void): JSX.Element;
}

/** Steps through the tables of a game of Set, played alone or with others. */
export function SearchesReview<Each extends Search>(props: SearchesReviewProps<Each>): JSX.Element {
  const { session, searches } = props;
  const { game, view } = session.state.value;
  // Step 0 is the summary, and step n the nth search.
  const [step, setStep] = useKept("step", 0);
  const search = searches[step - 1];
  const stops = [
    { name: t("review.title"), size: 0 },
    ...searches.map(({ taken, time }, i) => ({
      name: t("review.set.place", { found: !!taken, n: i + 1, total: view.found.length }),
      size: time,
    })),
  ];

  return (
    <ReviewFrame
      {...{ session, stops, step }}
      onStep={setStep}
      subtitle={facts(variantName(game.options), exactTime(session.elapsed()))}
      caption={search ? props.caption(search) : props.summary}
      overview={{ label: t("review.set.summary"), open: () => setStep(0) }}
    >
      {search ? (
        <SearchTable key={step} id={game.id} search={search} tip={props.tips?.get(search)} />
      ) : (
        props.overview((shown) => setStep(searches.indexOf(shown) + 1))
      )}
    </ReviewFrame>
  );
}

/**
 * The board that a game's grid was chosen for: a review leaves the cards less room, which might suit
 * another. Unless the game has just been on the table, in a window like this one, it is `gauged`.
 */
function boardInPlay(id: string, gauged: Size): Size {
  const board = boardOf(id);
  if (!board) return gauged;
  const stretch = board.width / board.height / (gauged.width / gauged.height);
  return Math.max(stretch, 1 / stretch) < TURNED ? board : gauged;
}

interface SearchTableProps {
  id: string;
  search: Search;
  tip: Lead | undefined;
}

/** The table as it stood, with the pick taken selected, and any other pick pointed out on a tap. */
function SearchTable({ id, search, tip }: SearchTableProps): JSX.Element {
  const { view, taken, others } = search;
  const gauge = useRef<HTMLDivElement>(null);
  // Where the player gave up, the first thing to see is what there was to find.
  const [shown, setShown] = useState<readonly AnySetCard[] | undefined>(
    taken ? undefined : others[0],
  );
  return (
    <div class="search">
      <div class="set-board">
        <Shelf view={view} />
        <div ref={gauge} />
      </div>
      <Table
        cards={view.table}
        apart={apartOf(view)}
        gridFor={(own) => boardInPlay(id, gauge.current?.getBoundingClientRect() ?? own)}
        selection={signal(taken?.map((card) => card.getCardIndex()) ?? [])}
        pointed={shown ?? tip?.marked}
        onTap={() => setShown(undefined)}
      />
      {tip && <Tip lead={tip} />}
      <div class="others" role="group" aria-label={t("review.set.others")}>
        <span>{whatElse(search)}</span>
        {others.map((pick) => (
          <button
            key={pick.join()}
            type="button"
            aria-pressed={pick === shown}
            onClick={() => setShown(pick === shown ? undefined : pick)}
          >
            <Cards cards={pick} />
          </button>
        ))}
      </div>
    </div>
  );
}
