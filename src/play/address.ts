import { DEFAULT_RANKS } from "../engine/index.ts";
import { parseRanks, parseSeed } from "./codes.ts";
import { type Day, isDay } from "./days.ts";
import { ID, isMode } from "./format.ts";
import { Problem } from "./problem.ts";
import type { Options, Race } from "./save.ts";

const PAGES = [
  "",
  "help",
  "settings",
  "stats",
  "train",
  "daily",
  "learn/set",
  "learn/rummy",
] as const;
export const MAX_ADDRESS_LENGTH = 4000;

/** What a game's address asks for. With no options, any game in the slot will do. */
export interface GameRequest {
  slot: string;
  options?: Options;
  seed?: string;
  race?: Race;
}

/** With no day, it is today's. */
export interface DailyRequest {
  game: Options["game"];
  day?: Day;
  race?: Race;
}

export type Route =
  | { screen: (typeof PAGES)[number] }
  | { screen: "review"; id: string }
  | ({ screen: "dailyGame" } & DailyRequest)
  | ({ screen: "game" } & GameRequest);

/** A slot is named after its game's address. */
export function slotOf({ options, day }: { options: Options; day?: Day }): string {
  if (day) return `daily/${options.game}/${day}`;
  return options.game === "set" ? `set/${options.mode}` : "rummy";
}

/** The address of a game with these options, on a given deal or day if there is one. */
export function makeAddress(game: {
  options: Options;
  seed?: string;
  day?: Day;
  race?: Race;
}): string {
  const { options, seed, day, race } = game;
  // The deal comes first, so that it survives a link that is cut off.
  const query = new URLSearchParams(day && { date: day });
  if (!day && options.game === "rummy") query.set("ranks", String(options.ranks));
  if (!day && seed) query.set("deal", seed);
  if (race?.name) query.set("name", race.name);
  if (race) query.set("race", race.moves);
  // Not `query.size`, which Safari has only from version 17.
  const search = query.toString();
  return `#/${day ? `daily/${options.game}` : slotOf(game)}${search && `?${search}`}`;
}

/** Reads the fragment of an address, from its `#` on. */
export function parseAddress(fragment: string): Route | Problem {
  if (fragment.length > MAX_ADDRESS_LENGTH) return new Problem("length", fragment);
  const [, path = "", search] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [head = "", ...rest] = path.toLowerCase().replace(/\/$/, "").split("/");
  const query = new URLSearchParams(search);

  if (head === "set") return parseSet(rest.join("/") || "classic", query);
  if (head === "review" && ID.test(rest.join("/"))) return { screen: "review", id: rest.join("/") };
  const page = [head, ...rest].join("/");
  if (page === "rummy") return parseRummy(query);
  if (page === "daily/set") return parseDaily("set", query);
  if (page === "daily/rummy") return parseDaily("rummy", query);
  const screen = PAGES.find((known) => known === page);
  return screen === undefined ? new Problem("address", fragment) : { screen };
}

function parseSet(mode: string, query: URLSearchParams): Route | Problem {
  return isMode(mode) ? withSeed({ game: "set", mode }, query) : new Problem("mode", mode);
}

function parseRummy(query: URLSearchParams): Route | Problem {
  if (!query.has("ranks") && !query.has("deal")) return { screen: "game", slot: "rummy" };
  const ranks = parseRanks(query.get("ranks") ?? String(DEFAULT_RANKS));
  return ranks instanceof Problem ? ranks : withSeed({ game: "rummy", ranks }, query);
}

function withSeed(options: Options, query: URLSearchParams): Route | Problem {
  const deal = query.get("deal");
  const seed = deal === null ? undefined : parseSeed(deal);
  if (seed instanceof Problem) return seed;
  const race = seed ? raceIn(query) : undefined;
  return { screen: "game", slot: slotOf({ options }), options, seed, race };
}

function parseDaily(game: Options["game"], query: URLSearchParams): Route | Problem {
  const day = query.get("date")?.trim();
  if (day !== undefined && !isDay(day)) return new Problem("date", day);
  return { screen: "dailyGame", game, day, race: raceIn(query) };
}

/** Any trace of a race counts, so that a link cut off before its moves is found out too. */
function raceIn(query: URLSearchParams): Race | undefined {
  const hasTrace = [...query.keys()].some(
    (key) => "name".startsWith(key) || "race".startsWith(key),
  );
  return hasTrace ? { name: query.get("name") ?? "", moves: query.get("race") ?? "" } : undefined;
}
