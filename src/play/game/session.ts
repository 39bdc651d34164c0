import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
} from "@preact/signals-core";
import { Clock } from "./clock.ts";
import { type Day, dayOf } from "./days.ts";
import type { GameRules } from "./description.ts";
import { type GiveUp, isHint, MAX_LOG_LENGTH, type PlanStep } from "./events.ts";
import { newId } from "./fields.ts";
import { GameLog } from "./log.ts";
import type { Kind, Progress, Refusal } from "./match.ts";
import {
  type Dealt,
  endOf,
  type Guide,
  hasBegun,
  isUnderWay,
  type Outcome,
  originOn,
  outcomeOf,
  type Played,
  type Race,
  type Saved,
  withRaces,
} from "./played.ts";
import { Selection } from "./selection.ts";

export interface SessionState<K extends Kind> {
  game: Played<K>;
  view: K["view"];
  progress: Progress;
  canUndo: boolean;
  /** There once the game is finished or given up. */
  result: Outcome<K> | undefined;
}

/** Says whether the clock runs. It is asked again whenever a signal that it read changes. */
export type ClockPolicy = () => boolean;

/** The end of the log's room takes no misses or further hints, so that any game can still be finished. */
const LOG_RESERVE = 1000;

/** One player at a game: it times their moves into the log, beside their selection and the clock. */
export class Session<K extends Kind = Kind> {
  static start<K extends Kind>(description: GameRules<K>, game: Dealt<K>): Session<K> {
    const blank = { revision: 0, log: [], selection: [], elapsed: 0 };
    return new Session(description, { id: newId(game), ...game, startedAt: Date.now(), ...blank });
  }

  readonly options: K["options"];
  readonly day: Day | undefined;
  readonly state: Signal<SessionState<K>>;
  private readonly isPausedByPlayer = signal(false);
  private readonly isCovered = signal(false);
  readonly paused = computed(() => this.isPausedByPlayer.value || this.isCovered.value);
  readonly isRunning = signal(false);
  readonly clock: Clock;
  protected log: GameLog<K>;
  protected readonly selected = new Selection((cards) => this.log.match.checkSelection(cards));
  /** Apart from the state, so that a tap redraws one card and not the screen. */
  readonly selection: ReadonlySignal<readonly number[]> = this.selected.cards;
  /** A new value whenever there is something to store. */
  readonly changes: ReadonlySignal<unknown> = computed(() => [
    this.state.value,
    this.selection.value,
    this.isPausedByPlayer.value,
  ]);

  /** Throws a `ReplayError` if the log is not a legal game. */
  constructor(
    private readonly description: GameRules<K>,
    { selection, paused, elapsed, ...game }: Saved<K>,
  ) {
    this.options = game.options;
    this.day = game.day;
    this.log = new GameLog(() => description.start(game.options, game.seed), game.log);
    this.clock = new Clock(Math.max(elapsed, game.log.at(-1)?.at ?? 0));
    // A stored selection that doesn't fit is dropped, rather than failing the whole game.
    this.selected.set(selection);
    this.isPausedByPlayer.value = !!paused;
    this.state = signal(this.stateOf(game));
  }

  get id(): string {
    return this.game.id;
  }

  /** Whether it is a game of that kind, whose own types a screen can then rely on. */
  is<Other extends Kind>(description: GameRules<Other>): this is Session<Other> {
    return Object.is(description, this.description);
  }

  toSave(): Saved<K> {
    const [selection, paused] = [
      [...this.selection.peek()],
      this.isPausedByPlayer.peek() || undefined,
    ];
    return { ...this.game, selection, ...(paused && { paused }), elapsed: this.elapsed() };
  }

  elapsed(): number {
    return this.state.peek().result?.elapsed ?? this.clock.elapsed();
  }

  /** How much of that time is penalties. */
  penalty(): number {
    return this.description.penalty?.(this.options, this.log.match.tally()) ?? 0;
  }

  isUnderWay(): boolean {
    return isUnderWay(this.state.value.game);
  }

  /** Runs the clock, and the game's own moves, by a policy, until the returned function is called. */
  runBy(policy: ClockPolicy): () => void {
    const shouldRun = computed(() => !this.state.value.result && policy());
    return effect(() => {
      if (!shouldRun.value) return undefined;
      this.clock.start();
      this.isRunning.value = true;
      const stopWaiting = effect(() => this.awaitDueMove());
      return () => {
        stopWaiting();
        this.clock.stop();
        this.isRunning.value = false;
      };
    });
  }

  tap(card: number): void {
    const outcome = this.log.match.tap(this.selection.peek(), card, this.clock.elapsed());
    if (Array.isArray(outcome)) this.select(outcome);
    else if (outcome) this.play(outcome);
  }

  select(cards: readonly number[]): Refusal | undefined {
    return this.state.peek().result ? "game-over" : this.selected.set(cards);
  }

  /** Lets go of each card that a second tap would let go of. */
  deselect(): void {
    batch(() => {
      for (const card of this.selection.peek()) this.tap(card);
    });
  }

  play(move: K["move"] | GiveUp): Refusal | undefined {
    const { log } = this.game;
    const isSpare = move.type === "miss" || (isHint(move) && log.some(isHint));
    if (isSpare && log.length >= MAX_LOG_LENGTH - LOG_RESERVE) return "log-full";
    // A penalty is time on the clock like any other, so splits, results and races all include it.
    const penalty = this.log.penaltyFor(move);
    const refusal = this.log.append({ ...move, at: this.clock.elapsed() + penalty });
    if (refusal) return refusal;
    batch(() => {
      this.begin();
      this.clock.add(penalty);
      if (!isHint(move)) this.selected.clear();
      this.publish();
    });
    return undefined;
  }

  setPlan(plan: readonly PlanStep[]): void {
    if (this.state.peek().result) return;
    batch(() => {
      this.begin();
      this.amend({ plan, revision: this.game.revision + 1 });
    });
  }

  pause(paused: boolean): void {
    batch(() => {
      this.isPausedByPlayer.value = paused && !this.state.peek().result;
      this.isCovered.value = false;
    });
  }

  /** Pauses it for this sitting only: a player who leaves and chooses Continue gets the cards. */
  cover(): void {
    this.isCovered.value = true;
  }

  undo(): void {
    this.goBackTo(this.log.undone());
  }

  /** Takes back, at no cost, a move that closing the app has interrupted, such as a claim. */
  lapse(): void {
    this.goBackTo(this.log.lapsed());
  }

  /** Sets friends' games beside this one. */
  addRaces(races: readonly Race[] | undefined): void {
    const game = withRaces(this.game, races);
    if (game !== this.game) this.amend(game);
  }

  setGuide(guide: Guide): void {
    this.amend({ guide, revision: this.game.revision + 1 });
  }

  /** Makes it a repeat of these games of its deal, even if the clock has been set back since. */
  comeAfter(earlier: readonly Outcome<Kind>[]): void {
    const others = earlier.filter(({ id }) => id !== this.id).map(endOf);
    const startedAt = Math.max(...others) + 1;
    if (startedAt > this.game.startedAt) this.amend({ startedAt });
  }

  /** Makes it a repeat, because another game has given its cards away. */
  markSeen(): void {
    if (!this.game.seen) this.amend({ seen: true, revision: this.game.revision + 1 });
  }

  /** Makes it a game of its own, because another copy of it has gone another way. */
  branchAs(id: string): void {
    if (id !== this.id) this.amend({ id });
  }

  private get game(): Played<K> {
    return this.state.peek().game;
  }

  /** The event has the time at which it fell due, so it is the same however late a timer fires. */
  private awaitDueMove(): (() => void) | undefined {
    const due = this.state.value.result ? undefined : this.log.match.due?.(this.selection.value);
    if (!due) return undefined;
    const at = Math.max(due.at, this.clock.elapsed());
    return this.clock.at(at, () => {
      if (this.log.append({ ...due.move, at })) return;
      batch(() => {
        this.selected.outlast(due.move);
        this.publish();
      });
    });
  }

  /** A daily game is on time if the player was already looking at its cards on its date. */
  private begin(): void {
    const lookingSince = dayOf(new Date(Date.now() - this.clock.elapsed()));
    if (this.day && !hasBegun(this.game)) this.amend({ origin: originOn(lookingSince, this.day) });
  }

  private goBackTo(log: GameLog<K> | undefined): void {
    if (!log) return;
    this.log = log;
    batch(() => {
      this.selected.clear();
      this.publish();
    });
  }

  protected publish(): void {
    const game = { ...this.game, log: this.log.events(), revision: this.game.revision + 1 };
    if (this.log.hasEnded()) {
      this.clock.stop();
      this.pause(false);
      game.endedAt = Date.now();
      delete game.plan;
    }
    this.state.value = this.stateOf(game);
  }

  private amend(changes: Partial<Played<K>>): void {
    const game = { ...this.game, ...changes };
    const { result, ...state } = this.state.peek();
    this.state.value = { ...state, game, result: result && outcomeOf(game, this.log) };
  }

  private stateOf(game: Played<K>): SessionState<K> {
    const { log } = this;
    const result = outcomeOf(game, log);
    return {
      // The replay outranks what a save says about its end.
      game: { ...game, endedAt: result?.endedAt },
      view: log.match.view(),
      progress: log.match.progress(),
      canUndo: log.canUndo(),
      result,
    };
  }
}
