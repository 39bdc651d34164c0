import { addDays, type Day, dayOf, isDay, latestDay } from "../game/days.ts";
import { ID } from "../game/fields.ts";
import type { Race } from "../game/played.ts";
import { Problem } from "../game/problem.ts";
import { parseSeed } from "../game/seeds.ts";
import { checksum, makeDealCode, type NamedDeal } from "../games/codes.ts";
import { dailyDeal, dailyOptions } from "../games/daily.ts";
import {
  DAILY_NAMES,
  type DailyName,
  dailyOf,
  GAME_KINDS,
  GAMES,
  type GameKind,
  localOptions,
  type Options,
  slotOf,
} from "../games/list.ts";

const PAGES = [
  "",
  "about",
  "help",
  "settings",
  "stats",
  "train",
  "daily",
  "ladder",
  "steps",
  "friends",
] as const;
/** Shared links start with this and a checksum, so that a link cut short never opens another game. */
const LINK = "link";
/** A shared link's date or race, which has three parts, and its seed. */
const THREE_PARTS = /^[^-]*-[^-]*-[a-z\d]+/;
const WORD = /^[a-z\d]+/i;

export const MAX_ADDRESS_LENGTH = 4000;

/** A game, as far as an address pins it down. */
interface Wanted {
  options: Options;
  seed?: string;
  day?: Day;
  race?: Race;
  /** Names the games that the race is an answer to, as `answersOf` gives them. */
  answers?: string;
}

/** What a game's address asks for. With no options, any game in the slot will do. */
export interface GameRequest extends Partial<Wanted> {
  game: GameKind;
  slot: string;
}

export type Route =
  | { screen: (typeof PAGES)[number] }
  | { screen: "learn"; topic: string }
  /** The code is as it was given: the room's screen reads it. */
  | { screen: "room"; code: string }
  | { screen: "modes"; game: GameKind }
  | { screen: "review" | "result"; id: string }
  | ({ screen: "game" } & GameRequest);

export function requestFor(wanted: Wanted): GameRequest {
  const local = { ...wanted, options: localOptions(wanted.options) };
  return { ...local, game: local.options.game, slot: slotOf(local) };
}

/** The address of whatever game a slot holds. Only a daily's slot has a part that is a date. */
export function plainAddress({ slot }: GameRequest): string {
  return `#/${slot.replace(/\/(?=\d{4}-)/, "?date=")}`;
}

export function makeAddress({ seed, day, race, answers, ...wanted }: Wanted): string {
  const options = localOptions(wanted.options);
  // The deal comes first, so that it survives a link whose race is cut off.
  const query = new URLSearchParams(day ? { date: day } : GAMES[options.game].query(options));
  if (!day && seed) query.set("deal", seed);
  if (race && answers) query.set("to", answers);
  if (race?.name) query.set("name", race.name);
  if (race) query.set("race", race.moves);
  // Not `query.size`, which Safari has only from version 17.
  const search = query.toString();
  return `#/${day ? `daily/${dailyOf({ options })}` : slotOf({ options })}${search && `?${search}`}`;
}

/** An address to send to someone. It has a checksum, so that a cut anywhere in it is noticed. */
export function makeLink(wanted: Wanted & NamedDeal): string {
  return `#/${LINK}/${sealOf(wanted, !!wanted.race)}${makeAddress(wanted).slice(1)}`;
}

/** Reads the fragment of an address, from its `#` on. */
export function parseAddress(fragment: string): Route | Problem {
  if (fragment.length > MAX_ADDRESS_LENGTH) return new Problem("length", fragment);
  const [path = "", ...search] = unmangled(fragment)
    .replace(/^#?\/?/, "")
    .split("?");
  const parts = withoutPunctuation(decoded(path)).toLowerCase().split("/");
  const [head = "", seal = "", ...sealed] = parts;
  const isLink = head && LINK.startsWith(head);
  // Some apps add their own query, such as ?fbclid=x, to one that is there already.
  const query = new URLSearchParams(search.join("&"));
  for (const key of new Set(query.keys())) {
    const given = query.get(key) ?? "";
    // Words that touch a shared link can go too, since its checksums notice if too much has gone.
    const own = isLink && (key === "deal" ? WORD : THREE_PARTS).exec(given)?.[0];
    if (key !== "name") query.set(key, own || withoutPunctuation(given) || given);
  }

  if (isLink) {
    const route = parseRoute(sealed, query);
    // If a query follows an unknown mode, the link was not cut there: the mode may be a later release's.
    if (route instanceof Problem && route.kind === "mode" && search.length > 0) return route;
    return unsealed(route, seal) ?? new Problem("cut", fragment);
  }
  return parseRoute(parts, query) ?? new Problem("address", fragment);
}

/** A link as it was before a mail program or a redirect escaped it. */
function unmangled(fragment: string): string {
  const isEncoded = /^[^=]*%(25)*(2F|3F|3D)/i.test(fragment);
  const plain = isEncoded ? decoded(fragment) : fragment;
  return plain === fragment ? fragment.replace(/&(amp;)+/gi, "&") : unmangled(plain);
}

/** Unlike `decodeURIComponent`, it bears a stray %. */
function decoded(text: string): string {
  return new URLSearchParams(`=${text.replaceAll("+", "%2B")}`).get("") ?? "";
}

/** Drops the marks that end a sentence, and all from one that no address has, such as 。 or an emoji. */
function withoutPunctuation(text: string): string {
  return text.replace(/[^\p{L}\p{N}]*($|(?![!-~]|\p{Pd}|.\p{N})[\p{P}\p{S}].*)/su, "");
}

function parseRoute(
  [head = "", ...rest]: string[],
  query: URLSearchParams,
): Route | Problem | undefined {
  const tail = rest.join("/");
  const [kind, kindAfter] = [head, tail].map((part) => GAME_KINDS.find((name) => name === part));
  const daily = DAILY_NAMES.find((name) => name === tail);
  if (kind) return parseGame(kind, tail, query);
  if (head === "daily" && daily) return parseDaily(daily, query);
  if (head === "learn") return { screen: head, topic: tail };
  if (head === "room") return { screen: head, code: tail };
  if (head === "modes" && kindAfter) return { screen: head, game: kindAfter };
  if ((head === "review" || head === "result") && ID.test(tail)) return { screen: head, id: tail };
  const screen = PAGES.find((page) => page === head && !tail);
  return screen === undefined ? undefined : { screen };
}

function parseGame(
  game: GameKind,
  path: string,
  query: URLSearchParams,
): Route | Problem | undefined {
  const place = GAMES[game].readAddress(path, query);
  if (!place || place instanceof Problem) return place;
  const deal = query.get("deal");
  if (!place.options || deal === null) return { screen: "game", game, ...place };
  const seed = parseSeed(deal);
  if (seed instanceof Problem) return seed;
  const named = { options: place.options, seed };
  return { screen: "game", ...requestFor({ ...named, day: dayDealt(named), ...raceIn(query) }) };
}

function parseDaily(name: DailyName, query: URLSearchParams): Route | Problem {
  const day = query.get("date")?.trim() ?? dayOf(new Date());
  if (!isDay(day)) return new Problem("date", day);
  return { screen: "game", ...requestFor({ ...dailyDeal(name, day), day, ...raceIn(query) }) };
}

/** The date whose daily game this deal is, if it is that date anywhere on Earth. */
function dayDealt(deal: NamedDeal): Day | undefined {
  const name = dailyOf(deal);
  return [0, -1, -2]
    .map((days) => addDays(latestDay(), days))
    .filter((day) => dailyOptions(name, day).mode === deal.options.mode)
    .find((day) => makeDealCode(dailyDeal(name, day)) === makeDealCode(deal));
}

/** A name with no moves counts as a race too, so that a link cut off before its moves is noticed. */
function raceIn(query: URLSearchParams): Pick<Wanted, "race" | "answers"> {
  const hasTrace = [...query.keys()].some(
    (key) => "name".startsWith(key) || "race".startsWith(key),
  );
  const race = { name: query.get("name") ?? "", moves: query.get("race") ?? "" };
  return hasTrace ? { race, answers: query.get("to") ?? undefined } : {};
}

/** The route, if its deal fits the link's checksum. If the race was cut off, it is marked as broken. */
function unsealed(route: Route | Problem | undefined, seal: string): Route | undefined {
  if (!route || route instanceof Problem || route.screen !== "game") return undefined;
  const { options, seed, race = { name: "", moves: "" } } = route;
  // A daily Foresight has no seed until Rummy's rules load. The address is then read again.
  if (!options || !seed) return route.day ? route : undefined;
  if (seal === sealOf({ options, seed }, false)) return route;
  return seal === sealOf({ options, seed }, true) ? { ...route, race } : undefined;
}

function sealOf(deal: NamedDeal, hasRace: boolean): string {
  return checksum(makeDealCode(deal), hasRace ? "race" : "").slice(-4);
}
