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
  /** The room's code or the deal's, unless a link leaves the deal open. */
  code?: string;
  isRoom?: boolean;
  /** Whether a typed seed is not one that the app would make. */
  isUnusual?: boolean;
}

export interface Invitation {
  readings: Reading[];
  /** Whether there is one reading, with no sign of a slip. If not, the player is asked. */
  isSure: boolean;
}

/** A prefix with what follows it. */
interface Mention {
  options: Options | Problem;
  /** What could be its seed: letters, digits, hyphens and spaces. */
  rest: string;
  isHyphenated: boolean;
  isWholeText: boolean;
}

const MOST_READINGS = 3;
/** More than any prefix takes, with a gap between each of its parts. */
const LONGEST_PREFIX = 32;
/** What the hyphen's key gives in Japanese, and with Shift in Arabic or English. */
export const HYPHENS = /[ーـ_]/g;
/** Messengers put these into a long link, to let it wrap. */
const BREAKS = /[\u00ad\u200b]/g;
const GAPS = /[ -]/g;

export function parseInvitation(text: string): Invitation | Problem {
  const link = linkIn(text);
  return link ? readLink(link, text) : readCode(text);
}

/** The first of the app's addresses in a text, from its `#` on. */
export function linkIn(text: string): string | undefined {
  const link = /(?:#|%23)((?:\/|%2F)\S*)/i.exec(text.replace(BREAKS, ""))?.[1];
  return link && `#${link}`;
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
  const all = mentionsIn(plainText(text).replace(HYPHENS, "-").trim());
  const likely = all.filter((each) => seedsOf(each).some(isOwnSeed));
  // Among other words, "classic" is only a word unless a hyphen or a likely seed follows it.
  const mentions =
    [
      likely.filter(isFirm),
      all.filter(({ isHyphenated }) => isHyphenated),
      likely,
      all.filter(({ isWholeText }) => isWholeText),
    ].find((tier) => tier.length > 0) ?? [];
  const read = mentions.flatMap(dealsOf);
  const deals = read.filter((deal): deal is NamedDeal => !(deal instanceof Problem));
  if (deals.length === 0) return (read[0] as Problem | undefined) ?? new Problem("code", text);

  const byCode = new Map(deals.map((deal) => [makeDealCode(deal), deal]));
  const readings = Array.from(byCode, ([code, deal]) => ({
    code,
    address: makeAddress(deal),
    isUnusual: !isOwnSeed(deal.seed),
  })).sort((a, b) => Number(a.isUnusual) - Number(b.isUnusual));
  const isPlain = mentions.some((each) => isFirm(each) || each.isWholeText);
  return {
    readings: readings.slice(0, MOST_READINGS),
    isSure: isPlain && readings.length === 1 && !readings[0]?.isUnusual,
  };
}

/** Whether it can't be two words of a sentence, as "classic please" can. */
function isFirm(mention: Mention): boolean {
  return (
    mention.isHyphenated || seedsOf(mention).some((seed) => isOwnSeed(seed) && /\d/.test(seed))
  );
}

function mentionsIn(text: string): Mention[] {
  const mentions: Mention[] = [];
  // The CLASSIC of "VS5 CLASSIC" starts no code of its own, but the text after a prefix may.
  let end = 0;
  for (const { index } of text.matchAll(/[A-Z\d]+/g)) {
    const prefix = index < end ? undefined : prefixAt(text.slice(index, index + LONGEST_PREFIX));
    if (!prefix) continue;
    end = index + prefix.length;
    const [after = "", gap = "", rest = ""] =
      /^([ :-]*)([\p{sc=Latin}\d -]*)/u.exec(text.slice(end)) ?? [];
    mentions.push({
      options: prefix.options,
      rest,
      isHyphenated: gap === "-",
      isWholeText: !/[\p{L}\d]/u.test(text.slice(0, index) + text.slice(end + after.length)),
    });
  }
  return mentions;
}

/** The prefix that a text starts with, whether whole or broken up as in "R 13" and "VS5 CLASSIC". */
function prefixAt(text: string): { options: Options | Problem; length: number } | undefined {
  let [closed, removed] = [text, 0];
  for (;;) {
    for (const game of GAME_KINDS) {
      const { prefixPattern, readPrefix } = GAMES[game];
      const [prefix] = new RegExp(`^(?:${prefixPattern.source})`).exec(closed) ?? [];
      if (!prefix) continue;
      const length = prefix.length + removed;
      // Words that only run into a prefix, as those of "me gain" do, are not one.
      const isRunOn = removed > 0 && /^[A-Z]+\b/.test(text.slice(length));
      if (!isRunOn) return { options: readPrefix(prefix), length };
    }
    const gap = closed.search(GAPS);
    if (gap < 0) return undefined;
    closed = closed.slice(0, gap) + closed.slice(gap + 1);
    removed++;
  }
}

/** The ways in which a seed could end. Where it plainly ends as ours do, there is one. */
function seedsOf({ rest, isWholeText }: Mention): string[] {
  const [short = "", long = ""] = [rest.replace(/ .*/, ""), rest].map((seed) =>
    seed.replace(GAPS, ""),
  );
  const plain = [short, long].find(isOwnSeed);
  if (plain) return [plain];
  // Ours may be typed in groups, or joined to the next word by a dash. A lone letter is a word.
  const groups = rest.replace(/ [A-Z] .*/, "").split(GAPS);
  const ours = groups.map((_, i) => groups.slice(0, i + 1).join("")).filter(isOwnSeed);
  // Spaces inside any other seed are allowed, but only where they can't be those of a sentence.
  return [...ours, ...(isWholeText ? [long, short] : [short])];
}

function dealsOf(mention: Mention): (NamedDeal | Problem)[] {
  const { options } = mention;
  if (options instanceof Problem) return [options];
  return seedsOf(mention).map((text) => {
    const seed = parseSeed(text);
    return seed instanceof Problem ? seed : { options, seed };
  });
}
