import {
  type PickFault,
  range,
  SET_MODES,
  type SetCard,
  SetDeck,
  SetGame,
  type SetMode,
  type SetModeName,
  seededRandom,
} from "../engine/index.ts";
import type { Match, Refusal, Tally } from "./match.ts";
import type { Move } from "./save.ts";

export interface SetView {
  game: "set";
  modeName: SetModeName;
  mode: SetMode;
  table: readonly (SetCard | null)[];
  cardsLeft: number;
  found: readonly (readonly SetCard[])[];
  misses: number;
  hasPick: boolean;
  canSwap: boolean;
  /** What is wrong with the selection, where a wrong one may stay. */
  fault: PickFault | undefined;
  last: SetTurn | undefined;
}

/** What the last move did. */
export interface SetTurn {
  type: "pick" | "miss" | "swap";
  cards: readonly number[];
  fault: PickFault | undefined;
  dealt: readonly SetCard[];
}

export class SetMatch implements Match<SetView> {
  private readonly game: SetGame;
  private selection: readonly number[] = [];
  private last: SetTurn | undefined;

  constructor(
    private readonly modeName: SetModeName,
    seed: string,
  ) {
    this.game = new SetGame(new SetDeck(true, seededRandom(seed)), SET_MODES[modeName]);
  }

  apply(move: Move): Refusal | undefined {
    if (move.type !== "pick" && move.type !== "miss" && move.type !== "swap") return "unknown-move";
    const before = { selection: this.selection, table: this.table() };
    const refusal = this.select(move.cards) ?? this.judge(move.type);
    if (refusal) {
      this.select(before.selection);
      return refusal;
    }
    const fault = this.game.getFault();
    this.game.replaceSelectedCards();
    this.selection = [];
    const dealt = this.table().filter(
      (card): card is SetCard => !!card && !before.table.includes(card),
    );
    this.last = { type: move.type, cards: move.cards, fault, dealt };
    return undefined;
  }

  select(cards: readonly number[]): Refusal | undefined {
    const onTable = this.table().map((card) => card?.getCardIndex());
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
    const { game, modeName, last } = this;
    return {
      game: "set",
      modeName,
      mode: game.mode,
      table: this.table(),
      cardsLeft: game.getCardsLeft(),
      found: game.getFound(),
      misses: game.getMisses(),
      hasPick: game.hasPick(),
      canSwap: game.canSwap(),
      fault: game.getFault(),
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

  /** A log says what each selection was; the engine has to agree. */
  private judge(claim: SetTurn["type"]): Refusal | undefined {
    const { game } = this;
    if (claim === "pick") return game.isSet() ? undefined : "not-a-pick";
    if (claim === "miss") return game.getFault() && !game.mode.swaps ? undefined : "not-a-miss";
    const swappable = game.canSwap() && game.getSelectedCardCount() > 0 && !game.isSet();
    return swappable ? undefined : "cannot-swap";
  }

  private table(): (SetCard | null)[] {
    return range(0, this.game.getSlotCount()).map((slot) => this.game.getCardInPlay(slot));
  }
}
