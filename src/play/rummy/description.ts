import { DEFAULT_RANKS } from "../../engine/index.ts";
import type { SoloDescription, Targets } from "../game/description.ts";
import { LazyRules } from "../game/lazy-rules.ts";
import { Problem } from "../game/problem.ts";
import type { RummyKind } from "./match.ts";
import { RummyEventSchema } from "./moves.ts";
import { RUMMY_MODES, type RummyOptions, rummyOptions } from "./options.ts";
import { parseRanks } from "./ranks.ts";

const TRIES: Targets = { bronze: 4, silver: 2, gold: 1 };

export const RUMMY_RULES = new LazyRules(() => import("./rules.ts"));

export const RUMMY: SoloDescription<RummyKind> = {
  rules: RUMMY_RULES,
  start: (options, seed) => new (RUMMY_RULES.get().RummyMatch)(options, seed),
  eventSchema: RummyEventSchema,
  daily: rummyOptions(DEFAULT_RANKS),
  // Four rounds, which bring a kind, a card that joins it, a 1, and two runs to go out with.
  guided: { options: rummyOptions(DEFAULT_RANKS), seed: "BSG6LT" },
  siftsSeeds: ({ mode }) => mode === "foresight",

  slot: ({ mode }) => (mode ? `rummy/${mode}` : "rummy"),
  query: ({ ranks, mode }): Record<string, string> => (mode ? {} : { ranks: String(ranks) }),
  readAddress(path, query) {
    if (!path && !query.has("ranks") && !query.has("deal")) return { slot: "rummy" };
    const options = path ? withMode(path) : withRanks(query.get("ranks") ?? String(DEFAULT_RANKS));
    return options instanceof Problem ? options : options && { slot: RUMMY.slot(options), options };
  },

  prefix: ({ ranks, mode }) => mode?.toUpperCase() ?? `R${String(ranks).padStart(2, "0")}`,
  // In "R100 7KQ2MX" all the digits are the ranks. In "R137KQ2MX", only the first two are.
  prefixPattern: /MARKET|FORESIGHT|R(?:\d{1,7}(?=[ -]+[A-Z\d])|\d\d)/,
  readPrefix: (prefix) => withMode(prefix.toLowerCase()) ?? withRanks(prefix.slice(1)),

  unit: ({ mode }) => (mode === "foresight" ? "tries" : "rounds"),
  count: ({ rounds, tries }) => tries ?? rounds,
  targets: ({ mode }) => (mode === "foresight" ? TRIES : undefined),

  chosen: ({ rummyMode, ranks }, last) =>
    rummyOptions(rummyMode ?? ranks ?? last?.ranks ?? DEFAULT_RANKS),
  toDeal: ({ ranks }, { options }) => options ?? rummyOptions(ranks ?? DEFAULT_RANKS),
  choose: ({ ranks, mode }) => (mode ? { rummyMode: mode } : { rummyMode: undefined, ranks }),
};

function withMode(name: string): RummyOptions | undefined {
  const mode = RUMMY_MODES.find((each) => each === name);
  return mode && rummyOptions(mode);
}

function withRanks(text: string): RummyOptions | Problem {
  const ranks = parseRanks(text);
  return ranks instanceof Problem ? ranks : rummyOptions(ranks);
}
