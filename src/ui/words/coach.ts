import type { Advice, Card, Moment, Prospects } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t, type ValuesOf } from "../../locales/index.ts";
import { cardName, ofCards } from "./rummy.ts";

/** Advice on a take is worded with its offer. */
type HandAdvice = Exclude<Advice, { kind: "take" }>;

/** The first step of a hint, which names no card. */
export function nudge(advice: HandAdvice): string {
  if (advice.kind === "hold") return t("coach.nudge.hold", { canMeld: advice.canMeld });
  return t(`coach.nudge.${advice.kind === "discard-last" ? "go-out" : advice.kind}`);
}

/** The second step of a hint: the cards, and why. */
export function reason(advice: HandAdvice): string {
  switch (advice.kind) {
    case "over":
    case "roll":
      return t(`coach.reason.${advice.kind}`);
    case "go-out":
    case "lay-all-but-one":
      return t(`coach.reason.${advice.kind}`, ofMelds(advice));
    case "last-chance":
      return t("coach.reason.last-chance", { ...ofMelds(advice), left: advice.left.length });
    case "hold":
      return advice.canMeld && advice.isBarren
        ? t("coach.reason.wait", { left: advice.cards.length })
        : t("coach.reason.hold", { canMeld: advice.canMeld, left: advice.cards.length });
    case "play-out":
      return t("coach.reason.play-out", { n: advice.rounds });
    case "discard-last":
    case "discard-any":
      return t(`coach.reason.${advice.kind}`, { card: cardName(advice.card) });
    case "discard":
      return t(`coach.discard.${whyDiscard(advice)}`, ofProspects(advice));
    case "keep": {
      const { closest } = advice;
      if (!closest) return t("coach.keep.allFit");
      return t(
        `coach.keep.${closest.othersUnseen > 0 ? "toCome" : "inHand"}`,
        ofProspects(closest),
      );
    }
  }
}

export function describeMoment(moment: Moment): string {
  const { verdict, cards } = moment;
  switch (moment.kind) {
    case "other-take":
      return t("coach.moment.other-take", {
        out: moment.missedOut,
        verdict,
        ...ofCards(cards),
      });
    case "par-take":
      return verdict === "mistake"
        ? t("coach.lostPar.take", ofCards(cards))
        : t("coach.moment.par-take", { foresight: moment.foresight, ...ofCards(cards) });
    case "missed-out":
      return t("coach.moment.missed-out", ofRuns(moment.runs));
    case "missed-last-discard":
      return t("coach.moment.missed-last-discard", { card: cardName(moment.card) });
    case "early-meld": {
      const { unmelded, couldGrow } = moment;
      const n = cards.length;
      if (verdict === "mistake" && unmelded > 0)
        return t("coach.moment.brokeMelds", { n, unmelded });
      return verdict === "mistake" && !couldGrow
        ? t("coach.moment.laidEarly", { n })
        : t("coach.moment.early-meld", { verdict, n });
    }
    case "other-discard":
      return sentences(
        t("coach.moment.played", ofChoice(moment.played)),
        t("coach.moment.advised", { ...ofChoice(moment.advised), verdict }),
      );
    case "stranded":
      return t("coach.moment.stranded", { n: cards.length, avoidable: moment.avoidable });
    case "punished": {
      const { choice, card, outIn } = moment;
      return t("coach.moment.punished", { choice, card: cardName(card), round: outIn });
    }
    case "long-wait":
      return t("coach.moment.long-wait", { expected: moment.expected, waited: moment.waited });
    case "par-choice": {
      const { foresight, card, left } = moment;
      if (verdict === "mistake")
        return left === undefined
          ? t("coach.lostPar.choice", ofChoice(card))
          : t("coach.lostPar.melds", { left });
      return left === undefined
        ? t(`coach.moment.${foresight ? "parForesaw" : "parChose"}`, ofChoice(card))
        : t("coach.moment.parLaid", { foresight, left });
    }
  }
}

function whyDiscard({
  othersHeld,
  othersUnseen,
  neighbours,
}: Prospects): "forRuns" | "gone" | "scarce" | "far" | "least" {
  if (othersHeld > 0) return "forRuns";
  if (othersUnseen === 0) return "gone";
  if (othersUnseen < 3) return "scarce";
  return neighbours === 0 ? "far" : "least";
}

function ofProspects({
  card,
  othersHeld,
  othersUnseen,
}: Prospects): ValuesOf<"coach.keep.inHand" | "coach.keep.toCome"> {
  return { card: cardName(card), rank: card.rank, held: othersHeld, unseen: othersUnseen };
}

/** A choice on a 1, where no card means keeping them all. */
function ofChoice(card: Card | undefined): ValuesOf<"coach.moment.played"> {
  return { discards: card !== undefined, card: card ? cardName(card) : "" };
}

/** A hint is short, so only the first run is named. */
export function ofRuns(runs: readonly Card[][]): ValuesOf<"coach.reason.go-out"> {
  const [from, to] = [runs[0]?.[0], runs[0]?.at(-1)];
  if (!from || !to) return { runs: 0, run: "" };
  const run = t("rummy.run", { from: from.rank, to: to.rank, suit: to.suit });
  return { runs: runs.length, run };
}

function ofMelds({
  melds,
  runs,
}: {
  melds: Card[][];
  runs: Card[][];
}): ValuesOf<"coach.reason.lay-all-but-one"> {
  return { ...ofRuns(runs), kinds: melds.length - runs.length };
}
