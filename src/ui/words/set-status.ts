import {
  type AnySetCard,
  differences,
  FEATURES,
  type PickFault,
  setCardAt,
} from "../../engine/index.ts";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { hintedCards } from "../../play/set/hints.ts";
import type { SetHint, SetView, TableSession } from "../../play/set/match.ts";
import { cardName, pickName, taskOf } from "./set.ts";
import { soughtName, valueName } from "./set-features.ts";

export interface SetStatus {
  /** The last pick, with what was wrong with it or else what it achieved. */
  pick?: { cards: readonly AnySetCard[]; fault?: PickFault; praise?: string; name?: string };
  /** Cards on the shelf that the note is about, where their names would be too long. */
  about?: readonly AnySetCard[];
  /** What to do now. */
  note?: string;
}

/** A wrong pick that has been left selected. */
export interface WrongPick {
  cards: readonly number[];
  fault: PickFault;
}

/** A miss among face-down cards is told of only while its cards are up. */
export function statusOf(session: TableSession, wrong?: WrongPick): SetStatus {
  const { view } = session.state.peek();
  const isMissDown = view.mode.faceDown && view.last?.type === "miss";
  const isTurnedBack = isMissDown && session.selection.value.length > 0;
  return setStatus(isTurnedBack ? { ...view, last: undefined } : view, wrong);
}

export function setStatus(view: SetView, wrong?: WrongPick): SetStatus {
  const { last, hint, picks, mode, table } = view;
  // A hint stays until its table changes, whatever is tried meanwhile.
  const advice = picks.length === 0 ? t("set.stuck") : hint && hintText(view, hint);
  const tried = wrong ?? (last?.type === "miss" || last?.type === "pick" ? last : undefined);
  const grew = table.length > mode.tableSize && (!last || last.dealt.length > 0);
  const note = advice ?? (grew ? t("set.moreDealt", { pick: soughtName(view) }) : undefined);
  const about = hint?.step === 2 ? mode.missing?.(hint.pick) : undefined;
  if (tried) {
    const { cards, fault } = tried;
    return {
      pick: {
        cards: cards.map(setCardAt),
        fault,
        name: mode.pickName,
        praise: fault ? undefined : praise(view),
      },
      note,
      about,
    };
  }
  if (note) return { note, about };
  return {
    note: last ? t("set.swapped", { n: last.dealt.length }) : taskOf(view),
  };
}

/** A lesson ends long before its game would, so it counts down to no goal. */
export function lessonPick(session: TableSession, wrong?: WrongPick): SetStatus["pick"] {
  const { pick } = statusOf(session, wrong);
  const hasGoal = session.state.peek().view.mode.goal;
  return pick?.praise && hasGoal ? { ...pick, praise: t("set.found") } : pick;
}

function praise({ mode, found, apart }: SetView): string {
  const fifth = mode.reveal?.(found.at(-1) ?? []);
  if (fifth) return t("set.foundFifth", { card: cardName(fifth) });
  if (mode.pickName) return t("set.foundNamed", { pick: mode.pickName });
  if (mode.goal) return t("set.foundToGo", { n: mode.goal - found.length });
  return t(apart.length > 0 && found.length === 1 ? "set.foundFirstLink" : "set.found");
}

function hintText(view: SetView, hint: SetHint): string {
  const { mode } = view;
  const size = mode.pickSize;
  const shown = hintedCards(hint);
  const latest = shown.at(-1);
  if (latest) return t("set.hint.card", { n: shown.length, size, card: cardName(latest) });
  if (hint.step === 1) return t("set.hint.count", { n: hint.picks, pick: pickName(mode) });
  const fifth = mode.reveal?.(hint.pick);
  if (fifth) return t("set.hint.fifth", { card: cardName(fifth) });
  if (mode.missing) return t("set.hint.missing");
  return inCommon(hint.pick, view);
}

/** Leaves out what every card in play has in common, unless the pick has nothing else in common. */
function inCommon(pick: readonly AnySetCard[], { mode, table, apart }: SetView): string {
  const name = pickName(mode);
  const alike = (mode.features ?? FEATURES).filter((each) => !differences(pick).includes(each));
  const varying = differences([...table, ...apart].filter((card) => card !== null));
  const telling = alike.filter((feature) => varying.includes(feature));
  const shared = (telling.length > 0 ? telling : alike).map((feature) =>
    valueName(feature, pick[0]?.[feature] ?? 1, pick.length),
  );
  return shared.length > 0
    ? t("set.hint.shared", { pick: name, values: list(shared) })
    : t("set.hint.different", { pick: name });
}
