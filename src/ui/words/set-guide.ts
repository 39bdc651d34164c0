import { type AnySetCard, differences, setCardAt, thirdCard } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { GUIDED_FINDS, guidanceFor } from "../../play/set/guide.ts";
import { hintedCards } from "../../play/set/hints.ts";
import type { SetView } from "../../play/set/match.ts";
import { faultReason, featureNames } from "./set-features.ts";

export interface GuideSays {
  /** The cards that are chosen, or the last pick. */
  cards: readonly AnySetCard[];
  /** The three that the rule is worked out on: the last pick, or a pair and the card that it needs. */
  judged: readonly AnySetCard[];
  note: string;
  isMiss?: boolean;
}

/** What Set's guided game shows above its table. */
export function guideSays(
  view: SetView,
  selection: readonly number[],
  leadsToRace = false,
): GuideSays {
  const { last, found, table, hint } = view;
  const given = guidanceFor(view)?.given;
  const picked = last?.cards.map(setCardAt) ?? [];
  const isFresh = selection.length === 0;
  if (isFresh && last?.fault) {
    const note = sentences(t("set.wrong", { pick: "set" }), faultReason(last.fault));
    return { cards: picked, judged: picked, note, isMiss: true };
  }
  const isDone = found.length >= GUIDED_FINDS;
  const goesOn = sentences(t("guide.set.done"), t("guide.set.untimed"));
  const onward = isDone && (leadsToRace ? t("guide.set.rule") : goesOn);
  const praise = isFresh && last?.type === "pick" && t("set.found");
  if (praise && !given)
    return {
      cards: picked,
      judged: picked,
      note: onward || sentences(praise, t("guide.set.alone")),
    };

  const cards = (given ?? selection).map(setCardAt);
  const [a, b] = cards;
  const needed = a && b && thirdCard(a, b);
  const judged = needed ? [...cards, needed] : cards;
  if (needed && !table.some((card) => card?.equals(needed)))
    return { cards, judged, note: t("guide.set.absent") };
  if (hintedCards(hint).length > 0) return { cards, judged, note: t("lesson.mode.ask", { n: 0 }) };
  const lesson = praise && t("guide.set.second", { features: featureNames(differences(cards)) });
  return { cards, judged, note: onward || lesson || t("guide.set.rule") };
}
