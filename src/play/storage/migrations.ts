// How earlier releases' records differ from today's. docs/formats.md describes each version.

export const FORMAT_VERSION = 3;

type Fields = Record<string, unknown>;

/** For each version from 1, by kind of record: the step to the next. Most kinds need none. */
const UPGRADES: Record<string, (record: Fields) => Fields>[] = [
  { game: ({ race, ...game }) => (race ? { ...game, races: [race] } : game) },
  // These were added up by other rules, and without their fields they are added up anew.
  { digest: () => ({}), overview: () => ({}) },
];

/** A stored record's fields in today's form. */
export function upgrade(kind: string, version: number, fields: Fields): Fields {
  return UPGRADES.slice(version - 1).reduce(
    (record, step) => step[kind]?.(record) ?? record,
    fields,
  );
}
