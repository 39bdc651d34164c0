import { SET_MODE_NAMES } from "../engine/index.ts";
import { makeAddress, parseAddress } from "./address.ts";
import { type NamedDeal, parseRanks, parseSeed, prefixOf, tidy } from "./codes.ts";
import { Problem } from "./problem.ts";
import type { Options } from "./save.ts";

/** The address that a typed code, a pasted link or a whole pasted message leads to. */
export function parseInvitation(text: string): string | Problem {
  // The punctuation of the sentence around a link is no part of it.
  const address = /#\/\S*/.exec(text)?.[0].replace(/[.,;:!?)>"'”’]+$/, "");
  if (!address) {
    const deal = parseDealCode(text);
    return deal instanceof Problem ? deal : makeAddress(deal);
  }
  const route = parseAddress(address);
  if (route instanceof Problem) return route;
  return route.screen === "game" || route.screen === "dailyGame"
    ? address
    : new Problem("code", text);
}

export function parseDealCode(text: string): NamedDeal | Problem {
  // Tidied as it stands, R3-7KQ2MX would name another deal, of 37 ranks.
  const code = tidy(text.replace(/^\s*R(?=\d\s*\p{Pd})/iu, "R0"));
  const options = optionsOfCode(code) ?? new Problem("code", text);
  if (options instanceof Problem) return options;
  const seed = parseSeed(code.slice(prefixOf(options).length));
  return seed instanceof Problem ? seed : { options, seed };
}

function optionsOfCode(code: string): Options | Problem | undefined {
  const mode = SET_MODE_NAMES.find((name) => code.startsWith(name.toUpperCase()));
  if (mode) return { game: "set", mode };
  if (!/^R\d\d/.test(code)) return undefined;
  const ranks = parseRanks(code.slice(1, 3));
  return ranks instanceof Problem ? ranks : { game: "rummy", ranks };
}
