import type { Advice, Card, Moment, Prospects } from "../../engine/index.ts";
import { count } from "./common.ts";
import { cardName } from "./rummy.ts";

type MomentOf<Kind> = Extract<Moment, { kind: Kind }>;

/** The first step of a hint, which names no card. */
export function nudge(advice: Advice): string {
  switch (advice.kind) {
    case "over":
      return "The game is over.";
    case "roll":
      return "There is nothing to decide yet.";
    case "go-out":
    case "discard-last":
      return "You can go out this round.";
    case "last-chance":
      return "This is your last chance to meld.";
    case "lay-all-but-one":
      return "You can get down to one card, and here it is worth it.";
    case "hold":
      return advice.canMeld
        ? "You can’t go out yet, so there is no hurry to meld."
        : "You have nothing to meld yet.";
    case "play-out":
      return "You have nothing left to meld.";
    case "discard-any":
      return "The deck is empty, so you must discard.";
    case "discard":
      return "One of your cards is worth discarding.";
    case "keep":
      return "You don’t have to discard on a 1.";
  }
}

/** The second step of a hint: the cards, and why. */
export function reason(advice: Advice): string {
  switch (advice.kind) {
    case "over":
      return "Your hand is empty, so there is nothing left to play.";
    case "roll":
      return "Roll the die: it is the only move.";
    case "go-out":
      return advice.runs.length > 0
        ? `Lay ${runsName(advice.runs)}, and no card is left alone.`
        : "No card is alone in its rank, so your kinds take you out.";
    case "last-chance":
      return `Lay ${meldsName(advice)} to leave ${count(advice.left.length, "card")}.`;
    case "lay-all-but-one":
      return `Lay ${meldsName(advice)} and hope to go out on a 1.`;
    case "hold":
      return advice.canMeld
        ? `Hold and roll: melding leaves ${count(advice.cards.length, "card")}, and held cards can match new ones.`
        : "Roll again: you hold no two of a rank, and no three in a row of one suit.";
    case "play-out":
      return `Play out: each card costs a round now, and you hold ${advice.rounds}.`;
    case "discard-last":
      return `Discard the ${cardName(advice.card)}: it is your last card.`;
    case "discard-any":
      return `Discard the ${cardName(advice.card)}, or any other: each card costs one round.`;
    case "discard":
      return `Discard the ${cardName(advice.card)}: ${whyDiscard(advice)}.`;
    case "keep":
      return advice.closest
        ? `Keep them all, even the ${cardName(advice.closest.card)}: ${whyKeep(advice.closest)}.`
        : "Keep them all and roll: every card already fits into a meld.";
  }
}

export function describeMoment(moment: Moment): string {
  switch (moment.kind) {
    case "missed-out":
      return moment.runs.length > 0
        ? `You could have gone out here: lay ${runsName(moment.runs)}, and no card is left alone.`
        : "You could have gone out here: no card was alone in its rank.";
    case "missed-last-discard":
      return `You could have gone out here by discarding your last card, the ${cardName(moment.card)}.`;
    case "early-meld":
      return moment.verdict === "mistake"
        ? `You laid these ${moment.cards.length} cards too early. In your hand, they could have made melds with the cards still to come.`
        : `The coach would have held these ${moment.cards.length} cards, but laying them cost little.`;
    case "other-discard":
      return describeDiscard(moment);
    case "stranded":
      return describeStranded(moment);
    case "punished":
      return moment.choice === "discard"
        ? `Discarding the ${cardName(moment.card)} was sound, but unlucky: with it, you could have gone out in round ${moment.outIn}.`
        : `Keeping the ${cardName(moment.card)} was sound, but unlucky: without it, you could have gone out in round ${moment.outIn}.`;
    case "long-wait":
      return `From here you could expect to go out in about ${count(moment.expected, "round")}. You played ${moment.waited} more with no mistake: the cards were slow to come.`;
  }
}

function whyDiscard({ card: { rank }, othersHeld, othersUnseen, neighbours }: Prospects): string {
  if (othersHeld === 1) return `your other ${rank} is needed for a run`;
  if (othersHeld > 1) return `your other ${rank}s are needed for runs`;
  if (othersUnseen === 0) return `the other three ${rank}s are gone`;
  if (othersUnseen < 3) return `it is alone, and only ${more(othersUnseen, rank)} can come`;
  return neighbours === 0
    ? "it is alone in its rank, and far from a run"
    : "it is alone in its rank, and you need it least";
}

function whyKeep({ card: { rank }, othersHeld, othersUnseen }: Prospects): string {
  if (othersUnseen > 0) return `${more(othersUnseen, rank)} can come to match it`;
  return othersHeld > 0
    ? `it may yet join your other ${rank}${othersHeld > 1 ? "s" : ""}`
    : "a run may yet use it";
}

function describeDiscard({ played, advised, verdict }: MomentOf<"other-discard">): string {
  const choice = (card: Card | undefined): string =>
    card ? `discarded the ${cardName(card)}` : "kept every card";
  const judgement =
    verdict === "mistake"
      ? "for a better chance of going out soon"
      : "but yours was about as good a choice";
  return `You ${choice(played)}. The coach would have ${choice(advised)}, ${judgement}.`;
}

function describeStranded({ cards, avoidable }: MomentOf<"stranded">): string {
  const stranded = `${count(cards.length, "card")} ${cards.length === 1 ? "was" : "were"} stranded`;
  return avoidable > 0
    ? `${stranded} at the last chance to meld. The best melds would have saved ${count(avoidable, "round")}.`
    : `${stranded} at the last chance to meld, and no melds could have left fewer. Each card left costs a round.`;
}

/** "one more 9", "two more 9s". */
function more(cards: number, rank: number): string {
  return cards === 1 ? `one more ${rank}` : `${cards === 2 ? "two" : "three"} more ${rank}s`;
}

/** "the run 4–6 of hearts", or "3 runs, starting with 4–6 of hearts": a hint is short. */
function runsName(runs: readonly Card[][]): string {
  const [run = []] = runs;
  const top = run.at(-1);
  const first = top ? `${run[0]?.rank}–${cardName(top)}` : "";
  return runs.length === 1 ? `the run ${first}` : `${runs.length} runs, starting with ${first}`;
}

function meldsName({ melds, runs }: { melds: Card[][]; runs: Card[][] }): string {
  const kinds = melds.length - runs.length === 1 ? "kind" : "kinds";
  if (runs.length === 0) return `your ${kinds}`;
  return runs.length === melds.length ? runsName(runs) : `${runsName(runs)}, then the ${kinds},`;
}
