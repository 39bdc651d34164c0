import type { Card, Advice as Grounds } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { inWorker } from "../../platform/worker/jobs.ts";
import type { SessionState } from "../../play/game/session.ts";
import { hasMissedPar } from "../../play/rummy/foresight.ts";
import type { RummyKind, RummyScreenView } from "../../play/rummy/match.ts";
import { movesOf } from "../../play/rummy/review.ts";
import { nudge, reason } from "../words/coach.ts";
import { ofCards } from "../words/rummy.ts";

export interface Advice {
  /** The first stage, which names no card. */
  nudge(): string;
  reason(): string;
  cards: readonly Card[];
  /** How many of the two stages only repeat what the table says. They cost no medal. */
  freeStages: number;
}

type Ask = typeof inWorker;

/** `par` is given in Foresight, once the table has it. */
export async function adviceAt(
  state: SessionState<RummyKind>,
  par: number | undefined,
  ask: Ask,
): Promise<Advice> {
  const { game, view } = state;
  if (view.options.mode !== "foresight") return coachsAdvice(view, ask);
  return exactAdvice(
    state,
    par ?? (await ask((jobs) => jobs.parRounds(view.options, game.seed))),
    ask,
  );
}

/** The coach is sent nothing that the player can't see. */
async function coachsAdvice(view: RummyScreenView, ask: Ask): Promise<Advice> {
  const { ranks, hand, gone, phase, market, offer, toTake, under } = view;
  const advice = await ask((jobs) =>
    jobs.advise({ ranks, hand, gone, phase, market, offer, toTake, under }),
  );
  if (advice.kind !== "take")
    return {
      nudge: () => nudge(advice),
      reason: () => reason(advice),
      cards: advice.cards,
      freeStages: freeStagesOf(advice, view),
    };
  return {
    nudge: () => t("coach.take.nudge", { out: advice.goesOut, n: advice.left.length }),
    ...leaving(view, advice.cards),
    freeStages: 0,
  };
}

function freeStagesOf({ kind }: Grounds, view: RummyScreenView): number {
  const hasChoice = view.phase === "discard" ? view.hand.length > 1 : view.canMeld;
  if (!hasChoice || view.canGoOut) return 2;
  return kind === "last-chance" ? 1 : 0;
}

/** In Foresight all is known, so a hint is exact. */
async function exactAdvice(
  { game, view }: SessionState<RummyKind>,
  par: number,
  ask: Ask,
): Promise<Advice> {
  const { options, phase, round } = view;
  const moves = movesOf(options, game);
  const [move] = (await ask((jobs) => jobs.wayOut(options, game.seed, moves, par))) ?? [];
  if (!move)
    return {
      nudge: () => t("foresight.hint.lost"),
      reason: () => t("foresight.hint.undo"),
      cards: [],
      freeStages: hasMissedPar(view, par) ? 2 : 0,
    };
  if (round === par && phase !== "take") {
    // The table says by now that there is a way out.
    const advice = await coachsAdvice(view, ask);
    return { ...advice, freeStages: advice.freeStages || 1 };
  }
  // Par can't be lost before the first choice, which follows the first roll.
  const freeStages = Math.max(0, 2 - moves.length);
  const onTrack = { nudge: () => t("foresight.hint.onTrack"), freeStages };
  if (move.type === "take") return { ...onTrack, ...leaving(view, move.cards) };
  if (move.type === "roll")
    return { ...onTrack, reason: () => t("foresight.hint.roll"), cards: [] };
  const cards = move.type === "discard" ? [move.card] : move.cards;
  return {
    ...onTrack,
    reason: () => t(`foresight.hint.${move.type}`, ofCards(cards)),
    cards,
  };
}

/** It is the cards to be left that the player taps. */
function leaving(
  { offer }: RummyScreenView,
  taken: readonly Card[],
): Pick<Advice, "reason" | "cards"> {
  const cards = offer.filter((card) => !taken.some((each) => each.equals(card)));
  return { reason: () => t("coach.take.reason", ofCards(cards)), cards };
}
