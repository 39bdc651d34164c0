import { type Card, Deck, type GameView } from "../../engine/index.ts";
import { list, sentences, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Log } from "../../play/game/events.ts";
import type { Refusal } from "../../play/game/match.ts";
import { aloneIn, effectOfLaying, isInRun, rescuersOf } from "../../play/rummy/alone.ts";
import type { ShownRound } from "../../play/rummy/foresight.ts";
import type { RummyScreenView } from "../../play/rummy/match.ts";
import { isMark } from "../../play/rummy/moves.ts";
import { meldsIn } from "../../play/rummy/selection.ts";

/** More ranks than this are counted, not listed. */
const MOST_LISTED = 3;

export function cardName({ rank, suit }: Card): string {
  return t("rummy.card", { rank, suit, listed: false });
}

/** Cards for the middle of a sentence, where some languages give each an article. */
export function ofCards(cards: readonly Card[]): { cards: string; count: number } {
  return { cards: list(cards.map(listedName)), count: cards.length };
}

function listedName({ rank, suit }: Card): string {
  return t("rummy.card", { rank, suit, listed: true });
}

/** For a screen reader: a round of Foresight, numbered `n`. */
export function describeRound({ die, offer, undecided }: ShownRound, n: number): string {
  const unnamed = undecided > 0 ? [t("foresight.undecided", { n: undecided })] : [];
  const cards = list([...offer.map(listedName), ...unnamed]);
  return t("foresight.round", { n, die, cards, count: offer.length + undecided });
}

/** For a screen reader: what others see arrive. */
export function newCards({ offer, drawn }: GameView): string | undefined {
  const cards = offer.length > 0 ? offer : drawn;
  return cards.length > 0 ? t("table.new", { cards: series(cards.map(cardName)) }) : undefined;
}

const EXPLAINED = [
  "too-few-cards",
  "run-too-short",
  "run-has-gap",
  "mixed-ranks-and-suits",
  "card-not-in-hand",
  "wrong-take-count",
  "not-on-offer",
] as const;

export function refusalReason(refusal: Refusal, { offer, toTake }: GameView): string {
  return t(`rummy.refused.${EXPLAINED.find((each) => each === refusal) ?? "other"}`, {
    n: offer.length - toTake,
  });
}

/** The status line. `discards` is given in Foresight, once only so many 1s are to come. */
export function tableStatus(
  view: RummyScreenView,
  log: Log,
  selected: readonly Card[],
  discards: number | undefined,
): string {
  return selectionStatus(view, selected) ?? endgameStatus(view, discards) ?? rummyStatus(view, log);
}

export function missedPar({ die = 0, unmelded }: RummyScreenView): string {
  return t("foresight.missed", { die, n: unmelded });
}

/** What the selected cards would do, where there is something to say of them. */
export function selectionStatus(
  view: RummyScreenView,
  selected: readonly Card[],
): string | undefined {
  const [card] = selected;
  if (!card) return undefined;
  if (view.phase === "take")
    return view.offer.length - selected.length > view.toTake
      ? t("rummy.status.leaveMore")
      : t("rummy.status.take", { take: view.toTake, leave: 0 });
  if (view.phase === "discard" && view.hand.length === 1) return t("rummy.selected.out");
  if (selected.length === 1 && aloneIn(view.hand).some((lone) => lone.equals(card))) {
    const n = rescuersOf(view, card).length;
    // A card that is in a run already is not past rescue.
    if (n > 0 || !isInRun(view.hand, card)) return t("rummy.selected.lone", { n });
  }
  if (view.phase === "roll") return t("rummy.selected.rollFirst");
  if (view.phase === "discard") return t("rummy.selected.discard");
  const melds = meldsIn(selected);
  if (melds.length === 0) return t("rummy.selected.noMeld");
  if (selected.length === view.hand.length) return t("rummy.selected.out");
  const { saved, stranded } = effectOfLaying(view.hand, selected);
  const ranks = (all: number[]): string =>
    all.length > MOST_LISTED ? t("unit.cards", { n: all.length }) : list(all.map(String));
  const shape = Deck.of(selected).isSeq() ? "run" : "kind";
  return t("rummy.selected.meld", {
    shape: melds.length > 1 ? "several" : shape,
    n: melds.length > 1 ? melds.length : selected.length,
    effect: `${saved.length > 0 ? "saves" : ""}${stranded.length > 0 ? "Strands" : ""}` || "none",
    saved: ranks(saved),
    savedCount: saved.length,
    stranded: ranks(stranded),
    strandedCount: stranded.length,
  });
}

/** Where Foresight's last rolls call for something other than holding on. */
function endgameStatus(
  { phase, canGoOut, hand }: RummyScreenView,
  discards: number | undefined,
): string | undefined {
  if (phase === "discard" && discards === 0) return t("foresight.lastDiscard");
  if (phase !== "meld" || canGoOut || discards === undefined) return undefined;
  if (discards === 0) return t("foresight.lastRound");
  return hand.length > discards ? t("foresight.onlyOnes", { n: discards }) : undefined;
}

/** What just happened, and what can be done now. */
function rummyStatus(view: RummyScreenView, log: Log): string {
  const { phase, offer, toTake, options } = view;
  const discarded = view.gone.at(-1);
  if (phase === "take")
    return t("rummy.status.take", { take: toTake, leave: offer.length - toTake });
  if (phase === "discard") return t("rummy.status.one");
  if (view.round === 0) return t("rummy.status.start", { mode: options.mode ?? "plain" });
  if (phase === "roll" && discarded)
    return t("rummy.status.discarded", { card: cardName(discarded) });
  const last = log.findLast((move) => !isMark(move))?.type;
  const happened =
    last === "roll" || last === "take"
      ? t("rummy.status.drew", { n: view.drawn.length, how: last })
      : t("rummy.status.left", { n: view.hand.length });
  return sentences(happened, meldingAdvice(view));
}

function meldingAdvice({ canGoOut, canMeld, stockSize }: RummyScreenView): string {
  if (canGoOut) return t("rummy.status.goOut");
  if (stockSize > 0) return t(canMeld ? "rummy.status.meld" : "rummy.status.roll");
  return t(canMeld ? "rummy.status.lastMeld" : "rummy.status.playOut");
}
