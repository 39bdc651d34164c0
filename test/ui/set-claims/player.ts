// A seeded player who misses, asks for hints, swaps and gives up, and keeps notes of its own.
import { seededRandom, shuffle } from "../../../src/engine/index.ts";
import { takeHint } from "../../../src/play/set/hints.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { isPick, pickSizeOf, picksIn } from "../../engine/set/oracle.ts";
import { isSame } from "./cards.ts";

export class Player {
  found = [];
  /** One for each search that has ended. */
  hunts = [];
  /** When each event of the log happened. */
  times = [];

  /** `look` is called after each move, with what the player knows. */
  constructor(session, seed, look) {
    Object.assign(this, { session, look, mode: session.options.mode, random: seededRandom(seed) });
    this.beginHunt();
    this.seeTable();
  }

  /** Plays to the end, or gives up after so many finds. One who `wastes` swaps the deck away. */
  play({ finds = Infinity, wastes = false }) {
    this.tell({ isNewTable: true });
    while (!this.isOver()) {
      const fumbles = wastes && this.cardsLeft < 20 ? 0 : this.random(4);
      for (let n = 0; n < fumbles && !this.isOver(); n++) this.fumble();
      if (this.isOver()) break;
      if (this.found.length >= finds) this.giveUp();
      else if (wastes && this.cardsLeft > 0)
        this.swap(this.picks[0]?.slice(-1) ?? this.table.slice(-1));
      else if (this.picks.length > 0) this.take();
      else this.swap();
    }
  }

  isOver() {
    return !!this.session.state.peek().result;
  }

  fumble() {
    const choice = this.random(5);
    if (choice < 2) this.miss();
    else if (choice < 4) for (let n = this.random(3); n >= 0; n--) this.hint();
    else if (this.mode === "twelve" && this.cardsLeft > 0) this.swap();
  }

  miss() {
    const isRepeat = this.mode === "puzzle" && this.found.length > 0 && this.random(2) === 0;
    const tried = isRepeat ? this.anyOf(this.found) : this.someCards(pickSizeOf(this.mode));
    if (isPick(this.mode, tried, this.found)) return;
    this.tap(tried);
    const isKnown = this.mode === "puzzle" && this.found.some((set) => isSame(set, tried));
    if (this.mode !== "twelve" && !isKnown) this.hunt.misses++;
    this.tell({ tried });
  }

  hint() {
    if (this.picks.length === 0 || this.step === 2 + pickSizeOf(this.mode)) return;
    this.session.select(this.someCards(this.random(3)));
    takeHint(this.session);
    this.hunt.hints++;
    this.step++;
    this.tell({});
  }

  swap(cards = this.someCards(1 + this.random(3))) {
    if (cards.length === 3 && isPick(this.mode, cards, this.found)) return;
    const swapped = Math.min(cards.length, this.cardsLeft);
    this.session.play({ type: "swap", cards });
    this.hunt.swaps += swapped;
    this.seeTable();
    this.tell({ swapped });
    if (this.isOver()) this.endHunt({});
  }

  take() {
    const taken = this.anyOf(this.picks);
    const tried = [...taken];
    shuffle(tried, this.random);
    this.tap(tried);
    this.endHunt({ taken });
    this.found = [...this.found, taken];
    this.seeTable();
    this.tell({ tried, isNewTable: true });
  }

  giveUp() {
    this.session.play({ type: "giveUp" });
    this.endHunt({ isGivenUp: true });
  }

  tap(cards) {
    this.session.select([]);
    for (const card of cards) this.session.tap(card);
  }

  anyOf(items) {
    return items[this.random(items.length)];
  }

  someCards(count) {
    const cards = [...this.table, ...this.apart].filter((card) => card !== null);
    shuffle(cards, this.random);
    return cards.slice(0, count);
  }

  seeTable() {
    const { table, apart, cardsLeft } = this.session.state.peek().view;
    Object.assign(this, { table: indexesOf(table), apart: indexesOf(apart), cardsLeft, step: 0 });
    this.picks = picksIn(this.mode, [...this.table, ...this.apart], this.found);
  }

  facts() {
    const { mode, table, apart, cardsLeft, picks, found, step } = this;
    return { mode, table, apart, cardsLeft, picks, found, step };
  }

  tell(news) {
    if (!this.isOver()) this.look({ ...this.facts(), ...news });
  }

  /** Gives each event that has none a time, up to half a minute after the one before. */
  now() {
    const { times, session } = this;
    const { length } = session.state.peek().game.log;
    while (times.length < length) times.push((times.at(-1) ?? 0) + 1 + this.random(30_000));
    return times.at(-1) ?? 0;
  }

  beginHunt() {
    this.hunt = { since: this.now(), misses: 0, hints: 0, swaps: 0 };
  }

  endHunt(outcome) {
    const time = this.now() - this.hunt.since;
    this.hunts.push({ ...this.facts(), ...this.hunt, time, ...outcome });
    this.beginHunt();
  }
}
