import { SET_MODE_NAMES, type SetModeName } from "../../engine/index.ts";
import type { GameDescription, GameRules } from "../game/description.ts";
import { LazyRules } from "../game/lazy-rules.ts";
import { Problem } from "../game/problem.ts";
import type { ContestKind } from "./match.ts";
import { ContestEventSchema } from "./moves.ts";
import { type ContestOptions, parseMode, parseNumber } from "./options.ts";

export const rules = new LazyRules(() => import("./ways.ts"));

/** The events, cards and score that all contests have in common. */
export const CONTEST = {
  rules,
  eventSchema: ContestEventSchema,
  slot: ({ game, mode }) => `${game}/${mode}`,
  plainPrefix: ({ mode }) => mode.toUpperCase(),
  unit: () => "sets",
  count: ({ points: [first = 0] }) => first,
  targets: () => undefined,
} satisfies Partial<GameRules<ContestKind>>;

/** Each way of playing on one device is a mode and one number. */
interface Numbered<Options extends ContestOptions> {
  game: Options["game"];
  /** The number's name in an address, and the letters before it in a deal code. */
  name: "level" | "players";
  letters: string;
  /** For an address that names a deal and no number. */
  usual: number;
  numberOf(options: Options): number;
  optionsOf(mode: SetModeName, number: number): Options;
}

/** The addresses and codes that both ways have in common. */
export function describeContest<Options extends ContestOptions>({
  game,
  name,
  letters,
  usual,
  numberOf,
  optionsOf,
}: Numbered<Options>): Omit<
  GameDescription<ContestKind<Options>>,
  "start" | "chosen" | "toDeal" | "choose"
> {
  function read(modeText: string, numberText: string): Options | Problem {
    const [mode, number] = [parseMode(modeText), parseNumber(name, numberText)];
    if (mode instanceof Problem) return mode;
    return number instanceof Problem ? number : optionsOf(mode, number);
  }

  return {
    ...CONTEST,

    query: (options) => ({ [name]: String(numberOf(options)) }),
    readAddress(path, query) {
      const options = read(path, query.get(name) ?? String(usual));
      if (options instanceof Problem) return options;
      const slot = `${game}/${options.mode}`;
      return query.has(name) || query.has("deal") ? { slot, options } : { slot };
    },

    prefix: (options) => `${letters}${numberOf(options)}${options.mode.toUpperCase()}`,
    prefixPattern: new RegExp(`${letters}\\d{1,2}(?:${SET_MODE_NAMES.join("|").toUpperCase()})`),
    readPrefix(prefix) {
      const [, number = "", mode = ""] = /(\d+)(.*)/.exec(prefix) ?? [];
      return read(mode, number);
    },
  };
}
