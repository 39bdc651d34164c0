import { checkRange, checkType, refuse } from "../basics/checks.ts";
import type { AnySetCard, SetCard } from "./cards/card.ts";
import { SetDeck } from "./cards/deck.ts";
import { isSet } from "./cards/judge.ts";
import type { PickFault } from "./cards/rule.ts";
import { checkMode, type SetMode } from "./modes/mode.ts";
import { Table } from "./modes/table.ts";
import { Twelve } from "./modes/twelve.ts";

/** A game of Set in any mode: a table, and the player's selection on it. */
export class SetGame {
  /** True only for three distinct cards that are a set. */
  static isSet(cards: readonly SetCard[]): boolean {
    return isSet(cards);
  }

  private readonly table: Table<SetMode>;
  /** Slots, in the order of the taps. */
  private selection: number[] = [];
  private misses = 0;

  constructor(
    deck: SetDeck,
    readonly mode: SetMode = Twelve,
  ) {
    if (!(deck instanceof SetDeck)) refuse("deck", "a SetDeck", deck);
    checkMode(mode);
    this.table = new Table(deck, mode);
    mode.deal(this.table);
  }

  getSlotCount(): number {
    return this.table.slots.length + this.table.apart.length;
  }

  /** How many of the last slots lie apart from the table, as Chain's last set does. */
  getApartCount(): number {
    return this.table.apart.length;
  }

  /** The card in a slot, or `null` once the slot is emptied. */
  getCardInPlay(slot: number): AnySetCard | null {
    checkRange("slot", slot, 0, this.getSlotCount() - 1);
    return this.table.cardIn(slot);
  }

  /** What `getCardInPlay` gives for every slot, in order. */
  getCardsInPlay(): (AnySetCard | null)[] {
    return this.table.inPlay();
  }

  getCardsLeft(): number {
    return this.table.deck.getCardsLeft();
  }

  isSelected(slot: number): boolean {
    return this.getCardInPlay(slot) !== null && this.selection.includes(slot);
  }

  getSelectedCardCount(): number {
    return this.selection.length;
  }

  /**
   * False, with nothing changed, if it would select an empty slot or one card too many, or turn a
   * card face down again.
   */
  setSelected(slot: number, selected: boolean): boolean {
    checkType("selected", selected, "boolean");
    if (selected === this.isSelected(slot)) return true;
    if (!selected && this.mode.faceDown) return false;
    if (!selected) this.selection = this.selection.filter((other) => other !== slot);
    else if (this.getCardInPlay(slot) && !this.isPickFull()) this.selection.push(slot);
    else return false;
    return true;
  }

  clearSelection(): void {
    this.selection = [];
  }

  isPickFull(): boolean {
    return this.selection.length === this.mode.pickSize;
  }

  /** Whether the selection is a valid pick in this mode. */
  isSet(): boolean {
    return this.isPickFull() && !this.getFault();
  }

  /** What is wrong with a full selection, if anything. */
  getFault(): PickFault | undefined {
    return this.isPickFull() ? this.getFaultOf(this.selection) : undefined;
  }

  /** What would be wrong with the cards in these slots as a pick, whatever is selected. */
  getFaultOf(slots: readonly number[]): PickFault | undefined {
    const { pickSize } = this.mode;
    const cards = Array.isArray(slots) ? slots.map((slot) => this.getCardInPlay(slot)) : [];
    if (cards.length !== pickSize || cards.includes(null) || new Set(cards).size < pickSize)
      refuse("slots", `${pickSize} different slots that hold cards`, slots);
    return this.mode.judge(this.table.cardsIn(slots), this.table);
  }

  /**
   * Takes a valid pick. Any other selection is swapped for new cards where the mode swaps, and
   * elsewhere stays on the table, a full one as a miss. Afterwards nothing is selected.
   */
  replaceSelectedCards(): void {
    const { table, mode, selection } = this;
    if (this.isSet()) {
      table.found.push(table.cardsIn(selection));
      mode.take(table, selection);
    } else if (mode.swaps) table.dealInto(selection);
    else if (this.isPickFull() && !this.getFault()?.harmless) this.misses++;
    this.clearSelection();
  }

  canSwap(): boolean {
    return this.mode.swaps && this.table.deck.hasNextCard();
  }

  /** Every valid pick on the table, as slots. */
  getPicks(): (readonly number[])[] {
    return this.table.picks();
  }

  hasPick(): boolean {
    return this.table.hasPick();
  }

  /** The valid picks made so far, oldest first. */
  getFound(): (readonly AnySetCard[])[] {
    return [...this.table.found];
  }

  getMisses(): number {
    return this.misses;
  }

  isOver(): boolean {
    const { found, deck } = this.table;
    return found.length === this.mode.goal || (!deck.hasNextCard() && !this.hasPick());
  }
}
