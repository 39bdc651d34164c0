import type { SetCard } from "../engine/index.ts";
import type { Session } from "./session.ts";
import type { SetView } from "./set-match.ts";

/** How far the hints on one table have gone. */
export interface SetHint {
  /** 1 counts the picks, 2 says what one has in common, and each later step shows a card of it. */
  step: number;
  /** How many picks there are. */
  picks: number;
  /** The pick that the steps from 2 on are about, in the order that its cards are shown. */
  pick: readonly SetCard[];
}

const WORDED_STEPS = 2;

export function hintedCards(hint: SetHint | undefined): readonly SetCard[] {
  return hint?.pick.slice(0, Math.max(0, hint.step - WORDED_STEPS)) ?? [];
}

export function hasMoreHints({ hint, mode }: SetView): boolean {
  return !hint || (hint.picks > 0 && hint.step < WORDED_STEPS + mode.pickSize);
}

/** Takes the next step. The pick goes into the log, so that it stays the same after a reload. */
export function takeHint(session: Session): void {
  const { view, save } = session.state.peek();
  if (view.game !== "set" || !hasMoreHints(view)) return;
  session.play({
    type: "hint",
    cards: view.hint?.step === 1 ? nearestPick(view, save.selection) : [],
  });
}

/** The pick with the most selected cards, and those last, since the player has seen them. */
function nearestPick(view: SetView, selection: readonly number[]): number[] {
  const isSelected = (card: number): number => Number(selection.includes(card));
  const overlap = (pick: number[]): number => pick.filter(isSelected).length;
  const [nearest = []] = view.picks
    .map((pick) => pick.map((card) => card.getCardIndex()))
    .sort((a, b) => overlap(b) - overlap(a));
  return nearest.sort((a, b) => isSelected(a) - isSelected(b));
}
