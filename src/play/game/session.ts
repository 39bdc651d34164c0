import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Options, Tally } from "../games.ts";
import { Clock } from "./clock.ts";
import { originOn } from "./daily.ts";
import { type Day, dayOf } from "./days.ts";
import { newId } from "./fields.ts";
import { cardsOf, type GameEvent, isHint, isMark, MAX_LOG_LENGTH, type Move } from "./log.ts";
import type { Match, Progress, Refusal } from "./match.ts";
import { applyEvent, replay } from "./replay.ts";
import { penaltyOf, type Result, resultOf } from "./results.ts";
import { isUnderWay, type NewGame, type Played, type Race, type Save, withRaces } from "./save.ts";

export interface SessionState<View = unknown> {
  game: Played;
  view: View;
  progress: Progress;
  canUndo: boolean;
  /** There once the game is finished or given up. */
  result: Result | undefined;
}

/** Kept free of misses and further hints, so that any game can end within the log's limit. */
const LOG_RESERVE = 1000;

/** A game being played: its log, selection, clock and undo. It knows nothing of storage. */
export class Session<View = unknown> {
  static start(game: NewGame): Session {
    const blank = { revision: 0, log: [], selection: [], elapsed: 0 };
    return new Session({ id: newId(game), ...game, startedAt: Date.now(), ...blank });
  }

  readonly options: Options;
  readonly day: Day | undefined;
  readonly state: Signal<SessionState<View>>;
  /** Apart from the state, so that a tap redraws one card and not the screen. */
  readonly selection: Signal<readonly number[]>;
  readonly paused: Signal<boolean>;
  /** A new value whenever there is something to store. */
  readonly changes: ReadonlySignal<unknown> = computed(() => [
    this.state.value,
    this.selection.value,
    this.paused.value,
  ]);
  readonly clock: Clock;
  private match: Match<unknown, Tally>;

  /** Throws a `ReplayError` if the log is not a legal game. */
  constructor({ selection, paused, elapsed, ...game }: Save) {
    this.options = game.options;
    this.day = game.day;
    this.match = replay(game);
    this.clock = new Clock(Math.max(elapsed, game.log.at(-1)?.at ?? 0));
    // A selection is not worth a game: one that doesn't fit is dropped.
    this.selection = signal(this.match.checkSelection(selection) ? [] : selection);
    this.paused = signal(!!paused);
    this.state = signal(this.stateOf(game));
  }

  get id(): string {
    return this.game.id;
  }

  toSave(): Save {
    const paused = this.paused.peek() ? { paused: true as const } : {};
    return {
      ...this.game,
      selection: [...this.selection.peek()],
      ...paused,
      elapsed: this.elapsed(),
    };
  }

  elapsed(): number {
    return this.state.peek().result?.elapsed ?? this.clock.elapsed();
  }

  /** How much of that time is penalties. */
  penalty(): number {
    return penaltyOf({ options: this.options, tally: this.match.tally() });
  }

  isUnderWay(): boolean {
    return isUnderWay(this.state.value.game);
  }

  tap(card: number): void {
    const outcome = this.match.tap(this.selection.peek(), card, this.clock.elapsed());
    if (Array.isArray(outcome)) this.select(outcome);
    else if (outcome) this.play(outcome);
  }

  select(cards: readonly number[]): Refusal | undefined {
    const refusal = this.state.peek().result ? "game-over" : this.match.checkSelection(cards);
    if (!refusal) this.selection.value = cards;
    return refusal;
  }

  /** Lets go of each card that a second tap would let go of. */
  deselect(): void {
    batch(() => {
      for (const card of this.selection.peek()) this.tap(card);
    });
  }

  play(move: Move): Refusal | undefined {
    const { log } = this.game;
    if (this.state.peek().result) return "game-over";
    const isAside = move.type === "miss" || (isHint(move) && log.some(isHint));
    if (isAside && log.length >= MAX_LOG_LENGTH - LOG_RESERVE) return "log-full";
    const event = { ...move, at: this.clock.elapsed() };
    const before = this.penalty();
    const refusal = applyEvent(this.match, event);
    if (refusal) return refusal;
    // A penalty is time on the clock like any other, so splits, results and races all include it.
    const cost = this.penalty() - before;
    this.clock.add(cost);
    batch(() => {
      if (log.length === 0) this.begin();
      if (!isHint(move)) this.selection.value = [];
      this.commit([...log, { ...event, at: event.at + cost }]);
    });
    return undefined;
  }

  /** The move that the game will make by itself, such as the computer's. */
  due(): GameEvent | undefined {
    return this.state.value.result ? undefined : this.match.due?.(this.selection.value);
  }

  /** Makes that move. The player's selection is not the mover's, and stays unless it lost a card. */
  playDue(): void {
    const [move, selection] = [this.due(), this.selection.peek()];
    if (!move) return;
    batch(() => {
      this.play(move);
      if (!cardsOf(move).some((card) => selection.includes(card))) this.select(selection);
    });
  }

  pause(paused: boolean): void {
    this.paused.value = paused && !this.state.peek().result;
  }

  undo(): void {
    if (!this.state.peek().canUndo) return;
    const last = this.game.log.findLastIndex((move) => !isMark(move));
    const log = this.game.log.toSpliced(last, 1);
    this.match = replay({ ...this.game, log });
    batch(() => {
      this.selection.value = [];
      this.commit(log);
    });
  }

  /** Sets friends' games beside this one. */
  addRaces(races: readonly Race[] | undefined): void {
    const game = withRaces(this.game, races);
    if (game !== this.game) this.amend(game);
  }

  /** Makes it a repeat of these games of its deal, even if the clock has been set back since. */
  follow(earlier: readonly Result[]): void {
    const others = earlier.filter(({ id }) => id !== this.id).map(({ startedAt }) => startedAt + 1);
    const startedAt = Math.max(...others);
    if (startedAt > this.game.startedAt) this.amend({ startedAt });
  }

  /** Makes it a game of its own, because another copy of it has gone another way. */
  branch(): void {
    this.amend({ id: newId(this) });
  }

  private get game(): Played {
    return this.state.peek().game;
  }

  /** A daily game is on time if it was begun on time, and a look at its cards is no beginning. */
  private begin(): void {
    const lookingSince = dayOf(new Date(Date.now() - this.clock.elapsed()));
    if (this.day) this.amend({ origin: originOn(lookingSince, this.day) });
  }

  private commit(log: Save["log"]): void {
    const game = { ...this.game, log, revision: this.game.revision + 1 };
    if (resultOf(game, this.match)) {
      this.clock.stop();
      this.paused.value = false;
      game.endedAt = Date.now();
    }
    this.state.value = this.stateOf(game);
  }

  private amend(changes: Partial<Played>): void {
    const game = { ...this.game, ...changes };
    this.state.value = { ...this.state.peek(), game, result: resultOf(game, this.match) };
  }

  private stateOf(game: Played): SessionState<View> {
    const { match } = this;
    const last = game.log.findLast((move) => !isMark(move));
    const result = resultOf(game, match);
    return {
      // The replay outranks what a save says about its end.
      game: { ...game, endedAt: result?.endedAt },
      view: match.view() as View,
      progress: match.progress(),
      canUndo: !result && !!last && match.isUndoable(last),
      result,
    };
  }
}
