// What the guided game teaches. It all follows from the log, so a reload and Undo keep its place.
import { bestMelds, type Card, Deck, itemAt, kindsIn } from "../../engine/index.ts";
import { isGiveUp } from "../game/events.ts";
import type { Played } from "../game/played.ts";
import { aloneIn, isInRun, rescuersOf } from "./alone.ts";
import { type RummyKind, RummyMatch, type RummyScreenView } from "./match.ts";

export type Idea =
  | "goal"
  | "kind"
  /** A drawn card has joined a kind that was held, or can't join one that was laid. */
  | "held"
  | "stranded"
  /** A meld has just been laid while other cards have none. */
  | "laid"
  | "one"
  /** A run to hold, one to lay on the way out, and one that the player is left to find. */
  | "run"
  | "layRun"
  | "findRun"
  | "out";

export interface Teaching {
  idea: Idea;
  /** The cards to point out. The first is the one that is spoken of. */
  cards: readonly Card[];
}

/** What to teach now, if anything. An idea that asks for no move is taught in one round only. */
export function teachingAt({ options, seed, log }: Played<RummyKind>): Teaching | undefined {
  const match = new RummyMatch(options, seed);
  const [taught, thisRound] = [new Set<Idea>(), new Set<Idea>()];
  let teaching: Teaching | undefined = { idea: "goal", cards: [] };
  let meldsBefore = 0;
  for (const event of log) {
    if (isGiveUp(event)) return undefined;
    match.apply(event);
    const view = match.view();
    if (event.type === "roll") {
      for (const idea of thisRound) taught.add(idea);
      meldsBefore = view.melds.length;
    }
    teaching = urgentIn(view) ?? newIn(view, view.melds.length > meldsBefore, taught);
    if (teaching) thisRound.add(teaching.idea);
  }
  return teaching;
}

/** Whether the next thing to do is to roll. */
export function asksForRoll({ idea }: Teaching): boolean {
  return !["one", "layRun", "findRun", "out"].includes(idea);
}

/** What asks for a move, and so is said whenever it comes up. */
function urgentIn(view: RummyScreenView): Teaching | undefined {
  const { round, phase, hand, melds } = view;
  if (round === 0) return { idea: "goal", cards: [] };
  if (phase === "discard") return discardIn(view);
  if (view.canGoOut) return { idea: "out", cards: [] };
  if (phase !== "meld" || view.unmelded > 0) return undefined;
  const lone = itemAt(aloneIn(hand), 0);
  if (melds.some(isRun)) return { idea: "findRun", cards: [lone] };
  const run = bestMelds([...hand]).melds.find((meld) => meld.some((card) => card.equals(lone)));
  return run && { idea: "layRun", cards: run };
}

/** The lone card that the fewest others could rescue. */
function discardIn(view: RummyScreenView): Teaching | undefined {
  const [card] = aloneIn(view.hand)
    .filter((lone) => !isInRun(view.hand, lone))
    .sort((a, b) => rescuersOf(view, a).length - rescuersOf(view, b).length || b.rank - a.rank);
  return card && { idea: "one", cards: [card] };
}

/** The first idea on the table that no earlier round has taught. Each ends in a roll. */
function newIn(
  { phase, stockSize, hand, drawn, melds }: RummyScreenView,
  hasLaid: boolean,
  taught: ReadonlySet<Idea>,
): Teaching | undefined {
  if (phase !== "meld" || stockSize === 0) return undefined;
  if (hasLaid) return taught.has("laid") ? undefined : { idea: "laid", cards: [] };
  const isNew = (card: Card): boolean => drawn.some((each) => each.equals(card));
  const wasLaid = ({ rank }: Card): boolean =>
    melds.some((meld) => meld.every((card) => card.rank === rank));
  const kinds = kindsIn(hand);
  const stranded = aloneIn(hand).find((card) => isNew(card) && wasLaid(card));
  const found: [Idea, readonly Card[] | undefined][] = [
    ["kind", kinds[0]],
    ["stranded", stranded && [stranded]],
    ["held", kinds.find((kind) => kind.length > 2 && kind.filter(isNew).length === 1)],
    ["run", melds.some(isRun) ? undefined : bestMelds([...hand]).melds.find(isRun)],
  ];
  const [idea, cards] = found.find(([idea, cards]) => cards && !taught.has(idea)) ?? [];
  return idea && cards && { idea, cards };
}

function isRun(meld: readonly Card[]): boolean {
  return Deck.of(meld).isSeq();
}
