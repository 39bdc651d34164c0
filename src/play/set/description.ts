import { SET_MODE_NAMES, SET_MODES, type SetModeName } from "../../engine/index.ts";
import type { SoloDescription, Targets } from "../game/description.ts";
import { Problem } from "../game/problem.ts";
import { canBeStrict, type SetChoices, SetEventSchema, type SetOptions } from "./kind.ts";
import { type SetKind, SetMatch } from "./match.ts";

/** What each miss adds to the clock of a strict game. */
export const PENALTY_SECONDS = 10;

/** The milliseconds that some misses put on the clock. */
export function penaltyFor({ strict }: SetOptions, { misses }: { misses: number }): number {
  return strict ? 1000 * PENALTY_SECONDS * misses : 0;
}

export function setOptions(mode: SetModeName): SetOptions {
  return { game: "set", mode };
}

/** The mode as a strict game, if that is wanted and it can be one. */
export function strictIf(isWanted: boolean, mode: SetModeName): SetOptions {
  return isWanted && canBeStrict(mode) ? { ...setOptions(mode), strict: true } : setOptions(mode);
}

/** A mode as Modes offers it. */
export function offered({ strictSwitch }: SetChoices, mode: SetModeName): SetOptions {
  return strictIf(strictSwitch, mode);
}

/** What moving the Strict switch changes. Home follows it until a game of the other kind is opened. */
export function switchStrict(isOn: boolean): Partial<SetChoices> {
  return { strictSwitch: isOn, strict: isOn };
}

/** Seconds, or Twelve's sets. `npm run bench -- medals` works them out, as docs/medals.md explains. */
export const TARGETS: Record<SetModeName, Targets> = {
  classic: { bronze: 480, silver: 300, gold: 195 },
  twelve: { bronze: 18, silver: 21, gold: 24 },
  junior: { bronze: 90, silver: 55, gold: 35 },
  sprint: { bronze: 195, silver: 120, gold: 80 },
  puzzle: { bronze: 105, silver: 65, gold: 45 },
  chain: { bronze: 675, silver: 420, gold: 270 },
  ultra: { bronze: 645, silver: 405, gold: 270 },
  nine: { bronze: 630, silver: 390, gold: 255 },
  ghost: { bronze: 780, silver: 480, gold: 315 },
  shuffle: { bronze: 465, silver: 285, gold: 180 },
  memory: { bronze: 360, silver: 225, gold: 150 },
  mega: { bronze: 510, silver: 330, gold: 210 },
  quad: { bronze: 270, silver: 165, gold: 105 },
};

export const SET: SoloDescription<SetKind> = {
  start: (options, seed) => new SetMatch(options.mode, seed, penaltyFor(options, { misses: 1 })),
  eventSchema: SetEventSchema,
  daily: setOptions("puzzle"),
  // Its first set differs only in number, and its next tables are rich in easy ones.
  guided: { options: setOptions("classic"), seed: "7WV4R2" },

  slot: ({ mode, strict }) => `set/${mode}${strict ? "/strict" : ""}`,
  query: () => ({}),
  readAddress(path) {
    const name = path.replace(/\/strict$/, "");
    const options = readOptions(name || "classic", name !== path);
    return options instanceof Problem ? options : { slot: SET.slot(options), options };
  },

  prefix: ({ mode, strict }) => `${strict ? "STRICT" : ""}${mode.toUpperCase()}`,
  plainPrefix: ({ mode }) => mode.toUpperCase(),
  prefixPattern: new RegExp(`(?:STRICT[ -]?)?(?:${SET_MODE_NAMES.join("|").toUpperCase()})`),
  readPrefix(prefix) {
    const name = prefix.replace(/^STRICT[ -]?/, "");
    return readOptions(name, name !== prefix);
  },

  unit: ({ mode }) => SET_MODES[mode].score,
  count: ({ sets }) => sets,
  penalty: penaltyFor,
  targets: ({ mode }) => TARGETS[mode],

  chosen: ({ mode, strict }) => strictIf(strict, mode),
  toDeal: (_, { options }) => options ?? setOptions("classic"),
  choose: ({ mode, strict = false }) => ({ mode, strict }),
};

function readOptions(name: string, isStrict: boolean): SetOptions | Problem {
  const mode = SET_MODE_NAMES.find((each) => each === name.toLowerCase());
  if (!mode) return new Problem("mode", name);
  return isStrict && !canBeStrict(mode) ? new Problem("strict", mode) : strictIf(isStrict, mode);
}
