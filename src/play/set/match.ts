import * as v from "valibot";
import {
  type AnySetCard,
  type PickFault,
  SET_MODES,
  SetDeck,
  SetGame,
  type SetMode,
  type SetModeName,
  seededRandom,
  setCardAt,
} from "../../engine/index.ts";
import { CountSchema } from "../game/fields.ts";
import type { Move } from "../game/log.ts";
import { type Match, type Progress, type Refusal, toggled } from "../game/match.ts";

export const SetTallySchema = v.strictObject({
  game: v.literal("set"),
  sets: CountSchema,
  misses: CountSchema,
});
export type SetTally = v.InferOutput<typeof SetTallySchema>;

/** How far the hints on one table have gone. */
export interface SetHint {
  /** 1 counts the picks, 2 says what one has in common, and each later step shows a card of it. */
  step: number;
  /** How many picks there are. */
  picks: number;
  /** The pick that the steps from 2 on are about, in the order that its cards are shown. */
  pick: readonly AnySetCard[];
}

export interface SetView {
  modeName: SetModeName;
  mode: SetMode;
  table: readonly (AnySetCard | null)[];
  /** Cards that can be picked but are not on the table, such as Chain's last set. */
  apart: readonly AnySetCard[];
  cardsLeft: number;
  found: readonly (readonly AnySetCard[])[];
  misses: number;
  picks: readonly (readonly AnySetCard[])[];
  hint: SetHint | undefined;
  canSwap: boolean;
  last: SetTurn | undefined;
}

/** What the last move did. */
export interface SetTurn {
  type: "pick" | "miss" | "swap" | "hint";
  cards: readonly number[];
  fault: PickFault | undefined;
  dealt: readonly AnySetCard[];
}

/** How many finds a game can still come to, at most. */
export function mostFinds({ mode, found, table, cardsLeft }: SetView): number {
  const cards = cardsLeft + table.filter(Boolean).length;
  // A pick that must use a card from the row apart takes one fewer from the table.
  const used = mode.pickSize - (mode.apartSize ? 1 : 0);
  return mode.goal ?? found.length + Math.floor(cards / used);
}

/** Where cards lie face down, those turned up: the selection, or until a tap, the last miss. */
export function turnedUp({ last }: SetView, selection: readonly number[]): readonly number[] {
  return selection.length === 0 && last?.type === "miss" ? last.cards : selection;
}

export class SetMatch implements Match<SetView, SetTally> {
  private readonly game: SetGame;
  private last: SetTurn | undefined;
  private hint: SetHint | undefined;
  private knownPicks: AnySetCard[][] | undefined;

  constructor(
    private readonly modeName: SetModeName,
    seed: string,
  ) {
    this.game = new SetGame(new SetDeck(true, seededRandom(seed)), SET_MODES[modeName]);
  }

  apply(move: Move): Refusal | undefined {
    if (move.type === "hint") return this.advanceHint(move.cards);
    if (move.type !== "pick" && move.type !== "miss" && move.type !== "swap") return "unknown-move";
    const before = this.game.getCardsInPlay();
    const refusal = this.checkSelection(move.cards) ?? this.judge(move.type);
    if (refusal) return refusal;
    const fault = this.game.getFault();
    this.game.replaceSelectedCards();
    if (move.type !== "miss") this.hint = this.knownPicks = undefined;
    const dealt = this.game
      .getCardsInPlay()
      .filter((card): card is AnySetCard => !!card && !before.includes(card));
    this.last = { type: move.type, cards: move.cards, fault, dealt };
    return undefined;
  }

  /** It also hands them to the engine, which judges only what is selected there. */
  checkSelection(cards: readonly number[]): Refusal | undefined {
    const onTable = this.game.getCardsInPlay().map((card) => card?.getCardIndex());
    const slots = cards.map((card) => onTable.indexOf(card));
    if (slots.includes(-1)) return "card-not-on-table";
    if (new Set(slots).size < slots.length) return "card-named-twice";
    if (slots.length > this.game.mode.pickSize) return "not-a-pick";
    this.game.clearSelection();
    for (const slot of slots) this.game.setSelected(slot, true);
    return undefined;
  }

  tap(
    selection: readonly number[],
    card: number,
  ): number[] | { type: "pick" | "miss"; cards: number[] } | undefined {
    const { pickSize, swaps, faceDown } = this.game.mode;
    if (faceDown && selection.includes(card)) return undefined;
    const tapped = toggled(selection, card);
    // A wrong pick that was left selected makes way for a fresh one.
    const cards = tapped.length > pickSize ? [card] : tapped;
    if (cards.length < pickSize || this.checkSelection(cards)) return cards;
    if (this.game.isSet()) return { type: "pick", cards };
    return swaps ? cards : { type: "miss", cards };
  }

  view(): SetView {
    const { game, modeName, last, hint } = this;
    const table = this.game.getCardsInPlay();
    const apart = table.splice(table.length - game.getApartCount()) as AnySetCard[];
    return {
      modeName,
      mode: game.mode,
      table,
      apart,
      cardsLeft: game.getCardsLeft(),
      found: game.getFound(),
      misses: game.getMisses(),
      picks: this.picks(),
      hint,
      canSwap: game.canSwap(),
      last,
    };
  }

  tally(): SetTally {
    return { game: "set", sets: this.game.getFound().length, misses: this.game.getMisses() };
  }

  progress(): Progress {
    return { count: this.game.getFound().length };
  }

  isOver(): boolean {
    return this.game.isOver();
  }

  isUndoable(): boolean {
    return false;
  }

  /** `cards` is the pick that the hints are about, which the second step names. */
  private advanceHint(cards: readonly number[]): Refusal | undefined {
    const picks = this.picks();
    const step = (this.hint?.step ?? 0) + 1;
    const isNamed = (pick: AnySetCard[]): boolean =>
      pick.length === cards.length && pick.every((card) => cards.includes(card.getCardIndex()));
    if (step === 2 ? !picks.some(isNamed) : cards.length > 0) return "not-a-pick";
    const pick = step === 2 ? cards.map(setCardAt) : (this.hint?.pick ?? []);
    this.hint = { step, picks: picks.length, pick };
    this.last = { type: "hint", cards, fault: undefined, dealt: [] };
    return undefined;
  }

  private picks(): AnySetCard[][] {
    this.knownPicks ??= this.game
      .getPicks()
      .map((slots) => slots.flatMap((slot) => this.game.getCardInPlay(slot) ?? []));
    return this.knownPicks;
  }

  /** A log says what each selection was; the engine has to agree. */
  private judge(claim: SetTurn["type"]): Refusal | undefined {
    const { game } = this;
    if (claim === "pick") return game.isSet() ? undefined : "not-a-pick";
    if (claim === "miss") return game.getFault() && !game.mode.swaps ? undefined : "not-a-miss";
    const swappable = game.canSwap() && game.getSelectedCardCount() > 0 && !game.isSet();
    return swappable ? undefined : "cannot-swap";
  }
}
