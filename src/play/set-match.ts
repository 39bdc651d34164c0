import {
  type PickFault,
  range,
  SET_MODES,
  SetCard,
  SetDeck,
  SetGame,
  type SetMode,
  type SetModeName,
  seededRandom,
} from "../engine/index.ts";
import type { Match, Refusal, Tally } from "./match.ts";
import type { Move } from "./save.ts";
import type { SetHint } from "./set-hints.ts";

export interface SetView {
  game: "set";
  modeName: SetModeName;
  mode: SetMode;
  table: readonly (SetCard | null)[];
  /** Cards that can be picked but are not on the table, such as Chain's last set. */
  apart: readonly SetCard[];
  cardsLeft: number;
  found: readonly (readonly SetCard[])[];
  misses: number;
  picks: readonly (readonly SetCard[])[];
  hint: SetHint | undefined;
  canSwap: boolean;
  /** What is wrong with the selection, where a wrong one may stay. */
  fault: PickFault | undefined;
  last: SetTurn | undefined;
}

/** What the last move did. */
export interface SetTurn {
  type: "pick" | "miss" | "swap" | "hint";
  cards: readonly number[];
  fault: PickFault | undefined;
  dealt: readonly SetCard[];
}

export class SetMatch implements Match<SetView> {
  private readonly game: SetGame;
  private selection: readonly number[] = [];
  private last: SetTurn | undefined;
  private hint: SetHint | undefined;
  /** The selection that a hint was asked about. Its fault is not told again over the hint. */
  private hintedSelection: readonly number[] | undefined;
  private knownPicks: SetCard[][] | undefined;

  constructor(
    private readonly modeName: SetModeName,
    seed: string,
  ) {
    this.game = new SetGame(new SetDeck(true, seededRandom(seed)), SET_MODES[modeName]);
  }

  apply(move: Move): Refusal | undefined {
    if (move.type === "hint") return this.advanceHint(move.cards);
    if (move.type !== "pick" && move.type !== "miss" && move.type !== "swap") return "unknown-move";
    const before = { selection: this.selection, table: this.inPlay() };
    const refusal = this.select(move.cards) ?? this.judge(move.type);
    if (refusal) {
      this.select(before.selection);
      return refusal;
    }
    const fault = this.game.getFault();
    this.game.replaceSelectedCards();
    this.selection = [];
    if (move.type !== "miss") this.hint = this.knownPicks = undefined;
    const dealt = this.inPlay().filter(
      (card): card is SetCard => !!card && !before.table.includes(card),
    );
    this.last = { type: move.type, cards: move.cards, fault, dealt };
    return undefined;
  }

  select(cards: readonly number[]): Refusal | undefined {
    const onTable = this.inPlay().map((card) => card?.getCardIndex());
    const slots = cards.map((card) => onTable.indexOf(card));
    if (slots.includes(-1)) return "card-not-on-table";
    if (new Set(slots).size < slots.length) return "card-named-twice";
    if (slots.length > this.game.mode.pickSize) return "not-a-pick";
    this.game.clearSelection();
    for (const slot of slots) this.game.setSelected(slot, true);
    this.selection = cards;
    return undefined;
  }

  view(): SetView {
    const { game, modeName, last, hint } = this;
    const table = this.inPlay();
    const apart = table.splice(table.length - game.getApartCount()) as SetCard[];
    return {
      game: "set",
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
      fault: this.selection === this.hintedSelection ? undefined : game.getFault(),
      last,
    };
  }

  tally(): Tally {
    return { game: "set", sets: this.game.getFound().length, misses: this.game.getMisses() };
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
    const isNamed = (pick: SetCard[]): boolean =>
      pick.length === cards.length && pick.every((card) => cards.includes(card.getCardIndex()));
    if (step === 2 ? !picks.some(isNamed) : cards.length > 0) return "not-a-pick";
    const pick = step === 2 ? cards.map(SetCard.fromIndex) : (this.hint?.pick ?? []);
    this.hint = { step, picks: picks.length, pick };
    this.hintedSelection = this.selection;
    this.last = { type: "hint", cards, fault: undefined, dealt: [] };
    return undefined;
  }

  private picks(): SetCard[][] {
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

  private inPlay(): (SetCard | null)[] {
    return range(0, this.game.getSlotCount()).map((slot) => this.game.getCardInPlay(slot));
  }
}
