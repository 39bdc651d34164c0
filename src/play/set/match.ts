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
import type { Kind, Match, Progress, Refusal } from "../game/match.ts";
import { toggled } from "../game/selection.ts";
import type { Session } from "../game/session.ts";
import type { SetChoices, SetMove, SetOptions, SetTally } from "./kind.ts";

export interface SetKind {
  options: SetOptions;
  choices: SetChoices;
  move: SetMove;
  view: SetView;
  tally: SetTally;
}

export type SetSession = Session<SetKind>;

/** Any game on a table of Set, alone or with others. */
export type TableSession = Session<Kind & { view: SetView }>;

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
  /** Those since the last find. */
  missesInARow: number;
  picks: readonly (readonly AnySetCard[])[];
  hint: SetHint | undefined;
  canSwap: boolean;
  last: SetTurn | undefined;
}

/** What the last move did. */
export interface SetTurn extends SetMove {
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

export class SetMatch implements Match<SetKind> {
  private readonly game: SetGame;
  private last: SetTurn | undefined;
  private hint: SetHint | undefined;
  private missesAtLastFind = 0;
  private knownPicks: AnySetCard[][] | undefined;

  /** `missPenalty` is what a miss puts on the clock, in milliseconds. */
  constructor(
    private readonly modeName: SetModeName,
    seed: string,
    private readonly missPenalty = 0,
  ) {
    this.game = new SetGame(new SetDeck(true, seededRandom(seed)), SET_MODES[modeName]);
  }

  apply({ type, cards }: SetMove): Refusal | undefined {
    if (type === "hint") return this.advanceHint(cards);
    const refusal = this.checkSelection(cards) ?? this.checkType(type, cards);
    if (refusal) return refusal;
    const { game } = this;
    const [before, fault] = [game.getCardsInPlay(), this.faultOf(cards)];
    for (const slot of this.slotsOf(cards)) game.setSelected(slot, true);
    game.replaceSelectedCards();
    if (type !== "miss") this.hint = this.knownPicks = undefined;
    if (type === "pick") this.missesAtLastFind = game.getMisses();
    const dealt = game
      .getCardsInPlay()
      .filter((card): card is AnySetCard => !!card && !before.includes(card));
    this.last = { type, cards, fault, dealt };
    return undefined;
  }

  penaltyFor({ type, cards }: SetMove): number {
    const fault = type === "miss" && !this.checkSelection(cards) && this.faultOf(cards);
    return fault && !fault.harmless ? this.missPenalty : 0;
  }

  checkSelection(cards: readonly number[]): Refusal | undefined {
    const slots = this.slotsOf(cards);
    if (slots.includes(-1)) return "card-not-on-table";
    if (new Set(slots).size < slots.length) return "card-named-twice";
    return slots.length > this.game.mode.pickSize ? "not-a-pick" : undefined;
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
    if (!this.faultOf(cards)) return { type: "pick", cards };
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
      missesInARow: game.getMisses() - this.missesAtLastFind,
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

  /** A log says what each selection was, and the engine has to agree. */
  private checkType(type: SetMove["type"], cards: readonly number[]): Refusal | undefined {
    const { game } = this;
    const fault = this.faultOf(cards);
    const isPick = cards.length === game.mode.pickSize && !fault;
    if (type === "pick") return isPick ? undefined : "not-a-pick";
    if (type === "miss") return fault && !game.mode.swaps ? undefined : "not-a-miss";
    return game.canSwap() && cards.length > 0 && !isPick ? undefined : "cannot-swap";
  }

  /** What is wrong with a selection. Only a full one is judged. */
  faultOf(cards: readonly number[]): PickFault | undefined {
    const isFull = cards.length === this.game.mode.pickSize;
    return isFull ? this.game.getFaultOf(this.slotsOf(cards)) : undefined;
  }

  private slotsOf(cards: readonly number[]): number[] {
    const inPlay = this.game.getCardsInPlay().map((card) => card?.getCardIndex());
    return cards.map((card) => inPlay.indexOf(card));
  }
}
