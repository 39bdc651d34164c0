import { Card, itemAt } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isBeforeRuns, type Puzzle } from "../../play/learn/chapters.ts";
import {
  aloneWith,
  discardsIn,
  freeOnes,
  type Step,
  toLeave,
  toLeaveInAll,
} from "../../play/rummy/plan.ts";
import { chapterIdea } from "../words/chapters.ts";
import { cardName, ofCards } from "../words/rummy.ts";
import type { Planner } from "./use-planner.ts";

/** "None alone" would sound like the end while cards have yet to be crossed out. */
export function headlineOf({ spread, plan }: Planner): string {
  const [crosses, alone] = [toLeaveInAll(spread, plan), aloneWith(spread, plan).length];
  return alone === 0 && crosses > 0
    ? t("foresight.toCross", { n: crosses })
    : t("rummy.alone", { n: alone });
}

/** For a screen reader: what others see in the headline and down the ranks. */
export function loneCardsOf({ spread, plan, beat, hint }: Planner): string | undefined {
  const alone = aloneWith(spread, plan).sort((a, b) => a - b);
  if (alone.length === 0 || beat || hint) return undefined;
  const names = alone.map(Card.fromIndex).map(cardName);
  return series([t("rummy.alone", { n: alone.length }), ...names]);
}

/** The status line. A chapter's idea is shown until a card is marked. */
export function statusOf(planner: Planner, puzzle?: Puzzle): { text: string; isWarning?: boolean } {
  const idea = puzzle ? chapterIdea(puzzle.chapter) : t("foresight.start");
  const { spread, plan, beat, refused, hint, picked, lit } = planner;
  if (beat) return { text: t("foresight.roundName", { n: beat.round }) };
  if (refused) return { text: refusal(planner, refused), isWarning: true };
  if (hint) return { text: hint.stage === 1 ? nudge(hint.step) : advice(hint.step) };
  if (picked) return { text: t("foresight.pickRun") };
  if (lit) return { text: aboutRound(planner, lit) };
  const [crosses, alone] = [toLeaveInAll(spread, plan), aloneWith(spread, plan).length];
  if (planner.hasMissed) return { text: t("foresight.missedPlan", { n: alone }), isWarning: true };
  if (plan.size === 0) return { text: idea };
  if (crosses > 0) return { text: t("foresight.crossMore", { n: crosses }) };
  if (alone === 0) return { text: t("rummy.status.goOut") };
  if (puzzle && isBeforeRuns(puzzle)) return { text: t("foresight.otherCrosses") };
  return { text: t("foresight.stillAlone", { one: freeOnes(spread, plan).length > 0 }) };
}

function aboutRound({ spread, plan }: Planner, round: number): string {
  const discard = discardsIn(spread, plan).get(round);
  if (discard !== undefined) return advice({ type: "discard", cards: [discard] });
  if (itemAt(spread.rounds, round - 1).die === 1) return t("foresight.aboutOne");
  return t("foresight.aboutRound", { round, n: toLeave(spread, plan, round) });
}

function refusal(planner: Planner, { why, round }: NonNullable<Planner["refused"]>): string {
  if (why === "run-has-gap" || why === "run-too-short") return t(`rummy.refused.${why}`);
  if (why === "unfinished") return aboutRound(planner, round);
  const { spread, plan } = planner;
  const hasOnes = spread.rounds.some(({ die }) => die === 1);
  if (round === 0) return t("foresight.inHand", { ones: hasOnes });
  // A 1 that is free and would not take the card must come before it.
  return freeOnes(spread, plan).length > 0
    ? t("foresight.tooLate")
    : t("foresight.aboutRound", { round, n: 0 });
}

function nudge(step: Step | undefined): string {
  if (!step) return t("rummy.status.goOut");
  return t(step.type === "clear" ? "foresight.hint.lost" : "foresight.hint.onTrack");
}

function advice(step: Step | undefined): string {
  if (!step) return t("rummy.status.goOut");
  const cards = step.cards.map(Card.fromIndex);
  const wrong = step.type === "clear";
  if (step.type === "discard") return t("foresight.hint.discard", ofCards(cards));
  if (step.type === "leave" || cards.length === 1)
    return t("foresight.hint.cross", { cards: ofCards(cards).cards, wrong });
  const { rank: from, suit } = itemAt(cards, 0);
  const run = t("rummy.run", { from, to: from + cards.length - 1, suit });
  return t("foresight.hint.run", { run, wrong });
}
