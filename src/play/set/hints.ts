import { batch, computed, type ReadonlySignal } from "@preact/signals-core";
import { type AnySetCard, judgePick, type PickFault, setCardAt } from "../../engine/index.ts";
import type { SetHint, SetSession, SetView, TableSession } from "./match.ts";

export const WORDED_STEPS = 2;

export function hintedCards(hint: SetHint | undefined): readonly AnySetCard[] {
  return hint?.pick.slice(0, Math.max(0, hint.step - WORDED_STEPS)) ?? [];
}

/** A table with no pick says so by itself, and a hint there would cost the medal for nothing. */
export function hasMoreHints({ hint, mode, picks }: SetView): boolean {
  return picks.length > 0 && (hint?.step ?? 0) < WORDED_STEPS + mode.pickSize;
}

/** Takes the next step. The pick goes into the log, so that it stays the same after a reload. */
export function takeHint(session: SetSession, picks = session.state.peek().view.picks): void {
  const { view } = session.state.peek();
  if (!hasMoreHints(view)) return;
  const cards = view.hint?.step === 1 ? nearestPick(picks, session.selection.peek()) : [];
  batch(() => {
    if (!session.play({ type: "hint", cards })) dropStrays(session);
  });
}

/** Once a hint shows cards, any selected card outside its pick would turn them into a miss. */
function dropStrays(session: SetSession): void {
  const { hint } = session.state.peek().view;
  if (!hint || hintedCards(hint).length === 0) return;
  const pick = hint.pick.map((card) => card.getCardIndex());
  session.select(session.selection.peek().filter((card) => pick.includes(card)));
}

/** The pick with the most selected cards, and those last, since the player has seen them. */
function nearestPick(picks: SetView["picks"], selection: readonly number[]): number[] {
  const isSelected = (card: number): number => Number(selection.includes(card));
  const overlap = (pick: number[]): number => pick.filter(isSelected).length;
  const [nearest = []] = picks
    .map((pick) => pick.map((card) => card.getCardIndex()))
    .sort((a, b) => overlap(b) - overlap(a));
  return nearest.sort((a, b) => isSelected(a) - isSelected(b));
}

/**
 * What is wrong with a full selection, which stays only where it can be swapped. It holds for the
 * current view. The selection that a hint was asked about has none, or it would hide the hint.
 */
export function selectionFault({
  state,
  selection,
}: TableSession): ReadonlySignal<PickFault | undefined> {
  const { mode, last } = state.peek().view;
  const hinted = last?.type === "hint" ? selection.peek() : undefined;
  return computed(() => {
    const isFull = selection.value.length === mode.pickSize && selection.value !== hinted;
    return isFull ? judgePick(mode, selection.value.map(setCardAt)) : undefined;
  });
}
