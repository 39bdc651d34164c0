import type { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import type { SessionState } from "../../play/game/session.ts";
import type { RummyKind, RummyScreenView } from "../../play/rummy/match.ts";
import { movesOf } from "../../play/rummy/review.ts";
import { nudge, reason } from "../words/coach.ts";
import { ofCards } from "../words/rummy.ts";

export interface Advice {
  /** The first stage, which names no card. */
  nudge(): string;
  reason(): string;
  cards: readonly Card[];
  /** Whether it tells the player anything. One that doesn't costs no medal. */
  isHelp: boolean;
}

/** The coach is sent nothing that the player can't see. */
export async function coachsAdvice(view: RummyScreenView): Promise<Advice> {
  const { ranks, hand, gone, phase, market, offer, toTake, under } = view;
  const advice = await inWorker((jobs) =>
    jobs.advise({ ranks, hand, gone, phase, market, offer, toTake, under }),
  );
  if (advice.kind !== "take")
    return {
      nudge: () => nudge(advice),
      reason: () => reason(advice),
      cards: advice.cards,
      isHelp: phase !== "roll",
    };
  return {
    nudge: () => t("coach.take.nudge", { out: advice.goesOut, n: advice.left.length }),
    ...leaving(view, advice.cards),
    isHelp: true,
  };
}

/** In Foresight all is known, so a hint is exact. */
export async function exactAdvice(
  { game, view }: SessionState<RummyKind>,
  par: number,
): Promise<Advice> {
  const { options, phase, round } = view;
  const line = await inWorker((jobs) =>
    jobs.wayOut(options, game.seed, movesOf(options, game), par),
  );
  const [move] = line ?? [];
  if (!move)
    return {
      nudge: () => t("foresight.hint.lost"),
      reason: () => t("foresight.hint.undo"),
      cards: [],
      isHelp: true,
    };
  if (phase === "meld" && round === par) return coachsAdvice(view);
  const onTrack = { nudge: () => t("foresight.hint.onTrack"), isHelp: round > 0 };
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
