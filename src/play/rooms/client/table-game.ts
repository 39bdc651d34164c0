import { batch, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import * as v from "valibot";
import { ContestEventSchema, type ContestMove } from "../../contest/moves.ts";
import type { SharedOptions } from "../../contest/options.ts";
import { continues, type GameEvent } from "../../game/events.ts";
import { ReplayError } from "../../game/log.ts";
import type { Save } from "../../games/save.ts";
import { optionsOf } from "../places.ts";
import { MAX_GRACE_MS, type Refusal, type Said } from "../protocol.ts";
import type { GameView } from "../view.ts";
import { GameClock } from "./game-clock.ts";
import type { LiveGame } from "./live-game.ts";
import type { GameSetup } from "./setup.ts";
import { type Attempt, SharedSession } from "./table-session.ts";

/** The others answer the host's orders. */
const PICK_REFUSALS: readonly Refusal[] = ["illegal", "not-saved", "log-full"];

/**
 * A game at one table, for a player or a watcher. Its clock reads the last valid pick's time, plus
 * the time since the next table appeared on this screen.
 */
export class TableGame implements LiveGame {
  readonly view: Signal<GameView>;
  readonly seat: number | undefined;
  readonly countdown: ReadonlySignal<number>;
  readonly isLive: ReadonlySignal<boolean>;
  readonly session: SharedSession;
  private readonly start: GameClock;
  private readonly stops: (() => void)[];
  /** When the table was dealt, until the screen has shown it. */
  private unshownSince: number | undefined;
  private sending: ReturnType<typeof setTimeout> | undefined;

  /** Throws a `ReplayError` if the log is not a legal game, as `sync` and `hear` do. */
  constructor({ line, view, seat, clock, log }: GameSetup) {
    this.view = signal(view);
    this.seat = seat;
    this.isLive = line.isLive;

    const propose = ({ table, cards, at }: Attempt): void => {
      this.unshownSince = undefined;
      // The tap's frame comes first. The claim has its time already.
      this.sending = setTimeout(() =>
        line.send({ type: "pick", game: view.number, table, cards: [...cards], at }),
      );
    };
    const game = { options: optionsFor(view, seat), seed: view.seed, log: log.map(readEvent) };
    this.session = new SharedSession(
      { ...game, elapsed: Math.max(0, clock) },
      { isListening: () => line.isLive.peek(), propose },
    );

    this.start = new GameClock(clock);
    this.countdown = this.start.countdown;
    this.unshownSince = clock < 0 ? 0 : undefined;
    this.stops = [
      this.session.runBy(() => this.countdown.value === 0),
      effect(() => {
        if (!line.isLive.value) this.withdraw();
      }),
    ];
  }

  sync(view: GameView, clock: number, log?: readonly unknown[]): void {
    batch(() => {
      this.view.value = view;
      this.start.sync(clock);
      if (!log) return;
      const [events, known] = [log.map(readEvent), this.session.state.peek().game.log];
      if (!continues(events, known)) throw new ReplayError("the server has another log");
      this.withdraw();
      for (const event of events.slice(known.length)) this.session.follow(event);
      // A table that has lain for a while is no newer for a reload.
      this.setClock(Math.max(0, clock));
      if (clock >= 0) this.unshownSince = undefined;
    });
  }

  hear(message: Said<"event" | "late" | "standing" | "refused">): void {
    if (message.type === "late") this.session.noteLate(message.rival);
    else if (message.type === "refused" && PICK_REFUSALS.includes(message.reason)) this.withdraw();
    else if (message.type === "event") this.follow(readEvent(message.event));
  }

  /** The screen has drawn the table, so the time that drawing took is not the player's. */
  noteShown(): void {
    const { clock, isRunning } = this.session;
    if (this.unshownSince === undefined || !isRunning.peek()) return;
    clock.add(-Math.min(clock.elapsed() - this.unshownSince, MAX_GRACE_MS));
    this.unshownSince = undefined;
  }

  toSave(): Save | undefined {
    return this.seat === undefined ? undefined : { ...this.session.toSave(), selection: [] };
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.start.close();
    clearTimeout(this.sending);
  }

  private follow(event: GameEvent<ContestMove>): void {
    batch(() => {
      this.session.follow(event);
      if (event.type === "pick") {
        this.setClock(event.at);
        this.unshownSince = event.at;
      } else this.session.clock.catchUp(event.at);
    });
  }

  private setClock(time: number): void {
    const { clock } = this.session;
    clock.add(time - clock.elapsed());
  }

  private withdraw(): void {
    clearTimeout(this.sending);
    this.session.withdraw();
  }
}

function optionsFor(view: GameView, seat: number | undefined): SharedOptions {
  const options = optionsOf(view);
  if (options.game !== "shared") throw new Error("A race has no shared table");
  return seat === undefined ? options : { ...options, seat };
}

function readEvent(event: unknown): GameEvent<ContestMove> {
  if (!v.is(ContestEventSchema, event)) throw new ReplayError("not an event of one table");
  return event as GameEvent<ContestMove>;
}
