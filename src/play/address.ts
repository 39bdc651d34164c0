import * as v from "valibot";
import { DEFAULT_RANKS } from "../engine/index.ts";
import { parseRanks, parseSeed } from "./codes.ts";
import { Problem } from "./problem.ts";
import { IdSchema, ModeSchema, type Options } from "./save.ts";

const PAGES = ["", "help", "settings", "learn/set", "learn/rummy"] as const;
export const MAX_ADDRESS_LENGTH = 4000;

/** What a game's address asks for. With no options, any game in the slot will do. */
export interface GameRequest {
  slot: string;
  options?: Options;
  seed?: string;
}

export type Route =
  | { screen: (typeof PAGES)[number] }
  | { screen: "review"; id: string }
  | ({ screen: "game" } & GameRequest);

/** A slot is named by its game's address. */
export function slotOf({ options }: { options: Options }): string {
  return options.game === "set" ? `set/${options.mode}` : "rummy";
}

/** The address of a game with these options, and with this seed if one is given. */
export function makeAddress({ options, seed }: { options: Options; seed?: string }): string {
  const query = new URLSearchParams();
  if (options.game === "rummy") query.set("ranks", String(options.ranks));
  if (seed) query.set("deal", seed);
  // Not `query.size`, which Safari has only from version 17.
  const search = query.toString();
  return `#/${slotOf({ options })}${search && `?${search}`}`;
}

/** Reads the fragment of an address, from its `#` on. */
export function parseAddress(fragment: string): Route | Problem {
  if (fragment.length > MAX_ADDRESS_LENGTH) return new Problem("length", fragment);
  const [, path = "", search] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [head = "", ...rest] = path.toLowerCase().replace(/\/$/, "").split("/");
  const query = new URLSearchParams(search);

  if (head === "set") return parseSet(rest.join("/") || "classic", query);
  if (head === "review" && rest.length === 1 && v.is(IdSchema, rest[0]))
    return { screen: "review", id: rest[0] };
  const page = [head, ...rest].join("/");
  if (page === "rummy") return parseRummy(query);
  if (v.is(v.picklist(PAGES), page)) return { screen: page };
  return new Problem("address", fragment);
}

function parseSet(mode: string, query: URLSearchParams): Route | Problem {
  return v.is(ModeSchema, mode)
    ? withSeed({ game: "set", mode }, query)
    : new Problem("mode", mode);
}

function parseRummy(query: URLSearchParams): Route | Problem {
  if (!query.has("ranks") && !query.has("deal")) return { screen: "game", slot: "rummy" };
  const ranks = parseRanks(query.get("ranks") ?? String(DEFAULT_RANKS));
  return ranks instanceof Problem ? ranks : withSeed({ game: "rummy", ranks }, query);
}

function withSeed(options: Options, query: URLSearchParams): Route | Problem {
  const deal = query.get("deal");
  const seed = deal === null ? undefined : parseSeed(deal);
  return seed instanceof Problem
    ? seed
    : { screen: "game", slot: slotOf({ options }), options, seed };
}
