// A backup as a list of things to merge, each of which can be merged on its own.
import * as v from "valibot";
import { slotOf } from "../games/list.ts";
import { ResultSchema } from "../games/results.ts";
import { SaveSchema } from "../games/save.ts";
import { PracticeSchema } from "../learn/practice.ts";
import { DrillSchema } from "../set/drill-result.ts";
import { StarSchema } from "../steps/star.ts";
import { StoredSettingsSchema } from "../storage/settings.ts";
import type { Contents } from "./contents.ts";

export const ItemSchema = v.variant("kind", [
  v.object({
    kind: v.literal("game"),
    record: SaveSchema,
    result: v.optional(ResultSchema),
    wasSeated: v.boolean(),
  }),
  v.object({ kind: v.literal("result"), record: ResultSchema }),
  v.object({ kind: v.literal("drill"), record: DrillSchema }),
  v.object({ kind: v.literal("star"), record: StarSchema }),
  v.object({ kind: v.literal("practice"), record: PracticeSchema }),
  v.object({ kind: v.literal("setAside"), record: v.unknown(), key: v.string() }),
  v.object({ kind: v.literal("settings"), record: StoredSettingsSchema }),
]);
export type Item = v.InferOutput<typeof ItemSchema>;

/** A part is merged in one transaction, which a move may have to wait for. */
export const PART_SIZE = 50;
/** A longer game takes the room of several. */
const EVENTS_PER_ITEM = 50;

/** Ended games go first, because one may free its slot, and then those that were on a table. */
export function itemsOf(backup: Contents): Item[] {
  const games = [...backup.games.values()].map(({ save, result }) => ({
    kind: "game" as const,
    record: save,
    result,
    wasSeated: backup.seated.get(slotOf(save)) === save.id,
  }));
  return [
    ...games.filter(({ result }) => result),
    ...backup.resultsWithoutGame().map((record): Item => ({ kind: "result", record })),
    ...backup.collected,
    ...[...backup.setAside].map(([key, record]): Item => ({ kind: "setAside", key, record })),
    ...games.filter(({ result, wasSeated }) => !result && wasSeated),
    ...games.filter(({ result, wasSeated }) => !result && !wasSeated),
    ...(backup.settings ? [{ kind: "settings" as const, record: backup.settings }] : []),
  ];
}

export function inParts(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [];
  let size = PART_SIZE;
  for (const item of items) {
    if (size >= PART_SIZE) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)?.push(item);
    size += item.kind === "game" ? Math.max(1, item.record.log.length / EVENTS_PER_ITEM) : 1;
  }
  return parts;
}
