// Finds a game in what a player has typed or pasted: a code, a link, or a whole message.

import { Problem } from "../game/problem.ts";
import { isOwnSeed, parseSeed } from "../game/seeds.ts";
import { plainText } from "../game/typing.ts";
import { makeDealCode, type NamedDeal } from "../games/codes.ts";
import { GAME_KINDS, GAMES, type Options } from "../games/list.ts";
import { makeAddress, parseAddress } from "./address.ts";

/** One way to read the text. */
export interface Reading {
  address: string;
  /** The deal's code, unless a link leaves the deal open. */
  code?: string;
}

export interface Invitation {
  readings: Reading[];
  /** Whether there is one reading, with no sign of a slip. If not, the player is asked. */
  isSure: boolean;
}

/** A prefix with what follows it. */
interface Mention {
  options: Options | Problem;
  /** The seed if it ends at the first space, and if it goes on as far as it can. */
  seeds: [short: string, long: string];
  isHyphenated: boolean;
  isWholeText: boolean;
}

const MOST_READINGS = 3;

export function parseInvitation(text: string): Invitation | Problem {
  const link = /(?:#|%23)((?:\/|%2F)\S*)/i.exec(text)?.[1];
  return link ? readLink(`#${link}`, text) : readCode(text);
}

function readLink(address: string, text: string): Invitation | Problem {
  const route = parseAddress(address);
  if (route instanceof Problem) return route;
  if (route.screen !== "game") return new Problem("code", text);
  const { options, seed } = route;
  const code = options && seed && makeDealCode({ options, seed });
  return { readings: [{ address, code }], isSure: true };
}

function readCode(text: string): Invitation | Problem {
  const plain = plainText(text).trim();
  const found = mentionsIn(plain);
  // A prefix that is itself broken up, as in R 13, shows only once the text is closed up.
  const all =
    found.length > 0
      ? found
      : mentionsIn(plain.replace(/[\s-]/g, "")).filter(({ isWholeText }) => isWholeText);
  // Among other words, "classic" is only a word unless a hyphen or a likely seed follows it.
  const firm = all.filter(({ isHyphenated }) => isHyphenated);
  const mentions =
    firm.length > 0 ? firm : all.filter((each) => each.isWholeText || each.seeds.some(isOwnSeed));
  const read = mentions.flatMap(dealsOf);
  const deals = read.filter((deal): deal is NamedDeal => !(deal instanceof Problem));
  if (deals.length === 0) return (read[0] as Problem | undefined) ?? new Problem("code", text);

  const likely = deals.filter(({ seed }) => isOwnSeed(seed));
  const byCode = new Map(
    (likely.length > 0 ? likely : deals).map((deal) => [makeDealCode(deal), deal]),
  );
  const readings = Array.from(byCode, ([code, deal]) => ({ code, address: makeAddress(deal) }));
  const isPlain =
    found.length > 0 && mentions.some((each) => each.isHyphenated || each.isWholeText);
  return {
    readings: readings.slice(0, MOST_READINGS),
    isSure: isPlain && likely.length > 0 && readings.length === 1,
  };
}

function mentionsIn(text: string): Mention[] {
  return GAME_KINDS.flatMap((game) => {
    const { prefixPattern, readPrefix } = GAMES[game];
    // Only the prefix is consumed, since the text after it may hold another code.
    const pattern = `(?<![A-Z\\d])(${prefixPattern.source})(?=([ -]*)([\\p{sc=Latin}\\d -]*))`;
    return Array.from(
      text.matchAll(new RegExp(pattern, "gu")),
      ([, prefix = "", gap, rest = ""]) => ({
        options: readPrefix(prefix),
        seeds: [rest.replace(/ .*/, ""), rest].map((seed) =>
          seed.replace(/[ -]/g, ""),
        ) as Mention["seeds"],
        isHyphenated: gap === "-",
        isWholeText: text === prefix + gap + rest,
      }),
    );
  });
}

function dealsOf({ options, seeds: [short, long], isWholeText }: Mention): (NamedDeal | Problem)[] {
  if (options instanceof Problem) return [options];
  // Spaces inside a seed are allowed, but only where they can't be those of a sentence.
  return (isWholeText ? [long, short] : [short]).map((text) => {
    const seed = parseSeed(text);
    return seed instanceof Problem ? seed : { options, seed };
  });
}
