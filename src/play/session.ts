import { type Signal, signal } from "@preact/signals-core";
import { Clock } from "./clock.ts";
import type { Day } from "./days.ts";
import { FORMAT_VERSION, MAX_LOG_LENGTH } from "./format.ts";
import type { Match, Refusal } from "./match.ts";
import { applyEvent, replay, type View } from "./replay.ts";
import type { Result } from "./results.ts";
import type { Move, Options, Race, Save } from "./save.ts";

/** What fixes a game before its first move. */
export type NewGame = Pick<Save, "options" | "seed" | "origin" | "day">;

/** The ids of daily games start with this, so that their results can be read on their own. */
export const DAILY_ID = "daily";

export function newId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export interface SessionState {
  save: Save;
  view: View;
  canUndo: boolean;
  /** There once the game is finished or given up. */
  result: Result | undefined;
}

/** Kept free of misses and further hints, so that any game can end within the log's limit. */
const LOG_RESERVE = 1000;

/** A game being played: its log, selection, clock and undo. It knows nothing of storage. */
export class Session {
  static start(game: NewGame): Session {
    const startedAt = Date.now();
    const id = (game.day ? DAILY_ID : "") + newId();
    const blank = { revision: 0, log: [], selection: [], elapsed: 0 };
    return new Session({ version: FORMAT_VERSION, id, ...game, startedAt, ...blank });
  }

  readonly id: string;
  readonly options: Options;
  readonly day: Day | undefined;
  readonly state: Signal<SessionState>;
  readonly clock: Clock;
  private match: Match<View>;
  /** A stamp of every revision that this session has been through. */
  private readonly past = new Set<string>();

  /** Throws a `ReplayError` if the log is not a legal game. */
  constructor(save: Save) {
    this.id = save.id;
    this.options = save.options;
    this.day = save.day;
    this.match = replay(save);
    this.clock = new Clock(Math.max(save.elapsed, save.log.at(-1)?.at ?? 0));
    // A selection is not worth a game: one that doesn't fit is dropped.
    const selection = this.match.select(save.selection) ? [] : save.selection;
    this.state = signal(this.stateOf({ ...save, selection }));
  }

  elapsed(): number {
    return this.state.peek().result?.elapsed ?? this.clock.elapsed();
  }

  /** Whether there is progress that replacing this game would throw away. */
  isUnderWay(): boolean {
    const { save, result } = this.state.value;
    return !result && save.log.length > 0;
  }

  /** Whether a stored copy is this game as it is or once was, and so safe to write over. */
  descendsFrom(stored: Save): boolean {
    return this.past.has(stampOf(stored));
  }

  play(move: Move): Refusal | undefined {
    const { save, result } = this.state.peek();
    if (result) return "game-over";
    const isAside = move.type === "miss" || (move.type === "hint" && isAssisted(save));
    if (isAside && save.log.length >= MAX_LOG_LENGTH - LOG_RESERVE) return "log-full";
    const refusal = applyEvent(this.match, move);
    if (refusal) return refusal;
    this.commit(
      [...save.log, { ...move, at: this.clock.elapsed() }],
      move.type === "hint" ? save.selection : [],
    );
    return undefined;
  }

  select(selection: number[]): Refusal | undefined {
    const { save, result } = this.state.peek();
    const refusal = result ? "game-over" : this.match.select(selection);
    if (!refusal) this.state.value = this.stateOf({ ...save, selection });
    return refusal;
  }

  undo(): void {
    const { save, canUndo } = this.state.peek();
    if (!canUndo) return;
    const log = save.log.toSpliced(save.log.findLastIndex(isNoHint), 1);
    this.match = replay({ ...save, log });
    this.commit(log, []);
  }

  /** Sets a friend's game beside this one. */
  race(race: Race): void {
    const { save } = this.state.peek();
    if (save.race?.moves === race.moves) return;
    this.state.value = this.stateOf({ ...save, race, revision: save.revision + 1 });
  }

  private commit(log: Save["log"], selection: number[]): void {
    const save = { ...this.state.peek().save, log, selection };
    save.revision++;
    this.match.select(selection);
    if (this.hasEnded(save)) {
      this.clock.stop();
      save.endedAt = Date.now();
    }
    this.state.value = this.stateOf(save);
  }

  private hasEnded(save: Save): boolean {
    return this.match.isOver() || save.log.at(-1)?.type === "giveUp";
  }

  private stateOf(save: Save): SessionState {
    this.past.add(stampOf(save));
    const last = save.log.findLast(isNoHint);
    const result = this.hasEnded(save) ? this.resultOf(save) : undefined;
    const canUndo = !result && !!last && this.match.isUndoable(last);
    return { save, view: this.match.view(), canUndo, result };
  }

  private resultOf({
    version,
    id,
    options,
    seed,
    origin,
    day,
    startedAt,
    endedAt,
    log,
  }: Save): Result {
    return {
      version,
      id,
      options,
      seed,
      origin,
      startedAt,
      ...(day && { day }),
      endedAt: endedAt ?? startedAt,
      finished: this.match.isOver(),
      assisted: isAssisted({ log }),
      elapsed: log.at(-1)?.at ?? 0,
      tally: this.match.tally(),
    };
  }
}

function isNoHint(move: Move): boolean {
  return move.type !== "hint";
}

function isAssisted({ log }: Pick<Save, "log">): boolean {
  return !log.every(isNoHint);
}

/** Two tabs can reach the same revision by different moves, so the last event is part of it. */
function stampOf({ revision, log }: Save): string {
  const last = log.at(-1);
  return [revision, log.length, last?.type, last?.at, last && "cards" in last && last.cards].join();
}
