import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals-core";
import { isAside } from "../../game/events.ts";
import { newId } from "../../game/fields.ts";
import { ReplayError } from "../../game/log.ts";
import type { SoloOptions } from "../../games/list.ts";
import { type AnySession, isEventOf, openSession, type Save } from "../../games/save.ts";
import { AFTER_TAP_MS } from "../../storage/save-slot.ts";
import { isSameLog } from "../logs.ts";
import type { Said } from "../protocol.ts";
import type { GameView } from "../view.ts";
import { GameClock } from "./game-clock.ts";
import type { LiveGame } from "./live-game.ts";
import { readDraft } from "./race-draft.ts";
import { RaceSender } from "./race-sender.ts";
import type { Draft, GameSetup } from "./setup.ts";

/** After so many refusals in a row, the phone gives up its own log for the server's. */
const MOST_REFUSALS = 3;

type Position = { log: readonly unknown[] } & Partial<Pick<Save, "plan" | "selection">>;

/** A race on one phone: a solo game whose clock never stops, and the standings of all. */
export class RaceGame implements LiveGame {
  readonly view: Signal<GameView>;
  readonly seat: number | undefined;
  readonly options: SoloOptions;
  readonly countdown: ReadonlySignal<number>;
  /** A watcher has none. It is replaced when the server's log overrules the phone's. */
  readonly session = signal<AnySession | undefined>();
  /** Whether this racer's own game has ended. The others may race on. */
  readonly hasEnded = computed(() => !!this.session.value?.state.value.result);
  /** The server's clock, which has no penalties. */
  private readonly clock: GameClock;
  private readonly draft: Draft;
  private readonly sender: RaceSender;
  private changedAt = 0;
  /** The session's time when the clock began to go by the date. */
  private sureUntil: number | undefined;
  private refusals = 0;
  private keeping: ReturnType<typeof setTimeout> | undefined;
  private readonly effects: (() => void)[];

  constructor({ line, view, seat, clock, log, draft }: GameSetup) {
    if (view.choice.way !== "race") throw new Error("A game at one table is no race");
    this.view = signal(view);
    this.seat = seat;
    this.options = view.choice.options;
    this.clock = new GameClock(clock);
    this.countdown = this.clock.countdown;
    this.draft = draft;
    this.sender = new RaceSender(line, view.number, () => this.log);
    if (seat !== undefined) this.resume();
    this.sync(view, clock, log);
    this.effects = [
      effect(() => this.run(this.session.value)),
      effect(() => this.follow(this.session.value)),
      // What was on its way when a connection dropped may never have arrived.
      line.isLive.subscribe((isLive) => isLive || this.sender.stop()),
    ];
  }

  sync(view: GameView, clock: number, log?: readonly unknown[]): void {
    batch(() => {
      this.view.value = view;
      if (log) this.setBack(this.clock.dropGuesses(clock));
      else this.clock.sync(clock);
      if (log && this.seat !== undefined) this.reconcile(log);
      if (this.isSettled()) {
        this.sender.stop();
        this.session.peek()?.play({ type: "giveUp" });
      }
      this.catchUp();
    });
  }

  hear(message: Said<"event" | "late" | "standing" | "refused">): void {
    const view = this.view.peek();
    if (message.type === "refused") {
      if (message.reason === "illegal") this.refusals++;
      this.sender.backOff();
    }
    if (message.type !== "standing" || message.game !== view.number) return;
    if (message.seat === this.seat) this.refusals = 0;
    const standings = view.standings.map((old, seat) =>
      seat === message.seat ? message.standing : old,
    );
    this.view.value = { ...view, standings };
  }

  noteOutage(): void {
    if (!this.clock.followDate()) return;
    this.sureUntil ??= this.session.peek()?.clock.elapsed();
    this.catchUp();
  }

  /** The time since the countdown ended. */
  elapsed(): number {
    return Math.max(0, this.clock.elapsed());
  }

  toSave(): Save | undefined {
    return this.session.peek()?.toSave();
  }

  close(): void {
    if (this.keeping) this.keep();
    for (const stop of this.effects) stop();
    this.clock.close();
    this.sender.stop();
  }

  private get log(): Save["log"] {
    return this.session.peek()?.state.peek().game.log ?? [];
  }

  private resume(): void {
    const kept = readDraft(this.draft.kept);
    if (kept && this.open(kept)) this.changedAt = kept.changedAt;
    else this.open({ log: [] });
  }

  /** Puts a position on the table, if it is a legal one. */
  private open({ log, plan, selection = [] }: Position): boolean {
    const { options } = this;
    if (!log.every((event) => isEventOf(options, event))) return false;
    const now = Date.now();
    const { id = newId(), startedAt = now - this.elapsed() } = this.toSave() ?? {};
    try {
      this.session.value = openSession({
        ...{ id, options, seed: this.view.peek().seed, origin: "random", startedAt, endedAt: now },
        ...{ revision: 0, log, selection, elapsed: 0, ...(plan && { plan }) },
      });
      return true;
    } catch (error) {
      if (error instanceof ReplayError) return false;
      throw error;
    }
  }

  /** Takes time that never passed off the moves since, which the server would refuse. */
  private setBack(by: number): void {
    const [session, since] = [this.session.peek(), this.sureUntil];
    this.sureUntil = undefined;
    if (!session || since === undefined || by === 0) return;
    const [save, penalty] = [session.toSave(), session.penalty()];
    let last = 0;
    const log = save.log.map((event, i) => {
      // A miss's penalty is in the time since the move before it.
      const gap = isAside(event) ? Math.min(penalty, event.at - (save.log[i - 1]?.at ?? 0)) : 0;
      last = Math.max(last + gap, event.at - (event.at > since ? by : 0));
      return { ...event, at: last };
    });
    this.open({ ...save, log });
    if (this.changedAt > since) this.changedAt = Math.max(last, since, this.changedAt - by);
  }

  /** The phone's log stands, unless the server's has ended or holds a later move. */
  private reconcile(log: readonly unknown[]): void {
    const theirs = log.filter((event) => isEventOf(this.options, event));
    const lastAt = theirs.at(-1)?.at ?? 0;
    const isSettled = this.isSettled();
    const isOverruled = isSettled || lastAt > this.changedAt || this.refusals >= MOST_REFUSALS;
    if (isOverruled && !isSameLog(theirs, this.log)) {
      this.open({ log: theirs, plan: isSettled ? undefined : this.toSave()?.plan });
      this.changedAt = lastAt;
      this.refusals = 0;
    }
    if (!isSettled) this.sender.startFrom(theirs);
  }

  /** Whether the server will take no more of this racer's moves. */
  private isSettled(): boolean {
    const { isOver, standings } = this.view.peek();
    return isOver || (standings[this.seat ?? -1]?.state ?? "playing") !== "playing";
  }

  private run(session: AnySession | undefined): (() => void) | undefined {
    if (this.countdown.value > 0) return undefined;
    this.catchUp();
    return session?.runBy(() => true);
  }

  private catchUp(): void {
    const [session, time] = [this.session.peek(), this.clock.elapsed()];
    if (session && time > 0) untracked(() => session.clock.catchUp(time + session.penalty()));
  }

  /** Each change is stored and sent once its frame has been drawn. */
  private follow(session: AnySession | undefined): (() => void) | undefined {
    let log = this.log;
    return session?.changes.subscribe(() => {
      if (log !== this.log) this.changedAt = session.clock.elapsed();
      log = this.log;
      this.keeping ??= setTimeout(() => this.keep(), AFTER_TAP_MS);
    });
  }

  private keep(): void {
    clearTimeout(this.keeping);
    this.keeping = undefined;
    const save = this.toSave();
    if (!save || this.view.peek().isOver) return;
    const { log, plan, selection } = save;
    this.draft.keep({ log, plan, selection, changedAt: this.changedAt });
    this.sender.send();
  }
}
