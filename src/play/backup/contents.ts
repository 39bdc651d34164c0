import * as v from "valibot";
import { type Result, ResultSchema } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import {
  type Collected,
  checkGame,
  decode,
  isNewerVersion,
  parseKey,
  type RecordKind,
  type RecordOf,
  Unreadable,
} from "../storage/formats.ts";
import { isLocal } from "../storage/local.ts";

type Decoded = { [K in RecordKind]: { kind: K; record: RecordOf<K> } }[RecordKind];

/** Whether a file is as it was exported. The earliest have no checksum to tell by. */
export type Integrity = "intact" | "changed" | "unknown";

/** The records of a backup that have passed their checks. */
export class Contents {
  /** By id, each with the result that its replay gives. */
  readonly games = new Map<string, { save: Save; result: Result | undefined }>();
  /** By id, as the file states them. One counts only if its game has been lost. */
  readonly results = new Map<string, Result>();
  /** The id of the game on the table, by the slot's name. */
  readonly seated = new Map<string, string | undefined>();
  readonly collected: Extract<Decoded, { kind: Collected }>[] = [];
  /** By key. */
  readonly setAside = new Map<string, unknown>();
  settings: RecordOf<"settings"> | undefined;

  constructor(public integrity: Integrity) {}

  /** Takes a record in, or says why it can't. */
  add(key: string, raw: unknown): Unreadable | undefined {
    const { kind, id } = parseKey(key);
    if (!kind) return new Unreadable(isNewerVersion(raw) ? "newer" : "damaged", raw);
    if (kind === "setAside") return void this.setAside.set(key, raw);
    if (isLocal(key)) return undefined;
    const record = decode(kind, id, raw);
    return record instanceof Unreadable ? record : this.keep(id, { kind, record } as Decoded);
  }

  resultsWithoutGame(): Result[] {
    return [...this.results.values()].filter(({ id }) => !this.games.has(id));
  }

  /** Whether each stated result is the one that its game gives, as in any file that is unchanged. */
  agreesWithItself(): boolean {
    // The schema puts the fields in one order.
    const spell = (result: Result): string => JSON.stringify(v.parse(ResultSchema, result));
    return [...this.games].every(([id, { result }]) => {
      const stated = this.results.get(id);
      return !stated || (!!result && spell({ ...stated, ...result }) === spell(stated));
    });
  }

  private keep(id: string, decoded: Decoded): Unreadable | undefined {
    const { kind, record } = decoded;
    if (kind === "game") {
      const game = checkGame(record);
      if (game instanceof Unreadable) return game;
      this.games.set(id, game);
    } else if (kind === "result") this.results.set(id, record);
    else if (kind === "slot") this.seated.set(id, record.games[0]);
    else if (kind === "drill" || kind === "star" || kind === "practice")
      this.collected.push(decoded);
    else if (kind === "settings") this.settings = record;
    return undefined;
  }
}
