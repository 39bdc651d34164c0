// How stored records differ from today's. docs/formats.md describes each version.
import * as v from "valibot";

export const FORMAT_VERSION = 2;

type Fields = Record<string, unknown>;

/** One version that an earlier release wrote, and may still be writing in another window. */
interface Version {
  /** Turns a record of this version into one of the next, and back. Most kinds need neither. */
  up: Record<string, (record: Fields) => Fields>;
  down: Record<string, (record: Fields) => Fields>;
  /** For each kind of record, those that this version can hold. These never change. */
  holds: Record<string, v.GenericSchema>;
}

function only(names: string, entries: v.ObjectEntries = {}): v.GenericSchema {
  const any = names.split(" ").map((name) => [name, v.optional(v.unknown())]);
  return v.strictObject({ ...Object.fromEntries(any), ...entries });
}

const MODES_1 = v.picklist(["classic", "twelve", "junior", "sprint", "puzzle", "chain", "ultra"]);
const EVENTS_1 = new Set("pick miss swap hint roll meld discard kinds playOut giveUp".split(" "));
const OPTIONS_1 = only("game ranks", { mode: v.optional(MODES_1) });
const IDENTITY_1 = "id seed origin day startedAt endedAt elapsed";

const VERSION_1: Version = {
  up: { game: ({ race, ...game }) => (race ? { ...game, races: [race] } : game) },
  down: {
    game(game) {
      const { races, ...rest } = game;
      return Array.isArray(races) && races.length === 1 ? { ...rest, race: races[0] } : game;
    },
  },
  holds: {
    game: only(`${IDENTITY_1} revision selection race`, {
      options: OPTIONS_1,
      log: v.custom((log) => (log as { type: string }[]).every(({ type }) => EVENTS_1.has(type))),
    }),
    result: only(`${IDENTITY_1} finished assisted tally par kinds`, { options: OPTIONS_1 }),
    slot: only("games"),
    drill: only("id drill endedAt correct errors"),
    settings: only(
      "darkCards showClock sound vibration letterKeys name setLessonSeen rummyLessonSeen",
      {
        mode: v.optional(MODES_1),
        theme: v.optional(v.picklist(["system", "light", "dark"])),
        palette: v.optional(v.picklist(["usual", "safe", "mono"])),
      },
    ),
  },
};

/** Version 1 comes first. */
const EARLIER: Version[] = [VERSION_1];

/** A stored record's fields in today's form. */
export function upgrade(kind: string, version: number, fields: Fields): Fields {
  return EARLIER.slice(version - 1).reduce(
    (record, { up }) => up[kind]?.(record) ?? record,
    fields,
  );
}

/** A record in the oldest version that holds all of it, so that an older window can still use it. */
export function downgrade(kind: string, fields: Fields): Fields & { version: number } {
  let [record, version] = [fields, FORMAT_VERSION];
  for (const { down, holds } of EARLIER.toReversed()) {
    const older = down[kind]?.(record) ?? record;
    if (!v.is(holds[kind] ?? v.never(), older)) break;
    [record, version] = [older, version - 1];
  }
  return { version, ...record };
}
