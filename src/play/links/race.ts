import { type GameEvent, isHint } from "../game/events.ts";
import type { Progress } from "../game/match.ts";
import type { Race } from "../game/played.ts";
import { checksum, makeDealCode, type NamedDeal } from "../games/codes.ts";
import type { Result } from "../games/results.ts";
import { type AnyGame, isEventOf, replay } from "../games/save.ts";
import { compareResults, type Scored } from "../games/scores.ts";
import { isTooLong, tidyName } from "./name.ts";

const RACE_VERSION = 1;
/** The most characters of moves that a link carries. Some messengers cut longer links off. */
const MAX_RACE_LENGTH = 1800;
const MOST_ANSWERED = 10;

/** Misses are left out: they score nothing, and a link must stay short however many there were. */
const LETTERS = {
  P: "pick",
  S: "swap",
  H: "hint",
  R: "roll",
  M: "meld",
  D: "discard",
  K: "kinds",
  O: "playOut",
  T: "take",
  N: "melds",
  X: "missedPar",
  G: "giveUp",
} as const;
type Letter = keyof typeof LETTERS;

/** A friend's game. Its score is not in the link, but comes from replaying its moves. */
export interface Challenger extends Scored {
  name: string;
  /** False for a game that was given up. */
  finished: boolean;
  assisted: boolean;
  /** How far it had come after each move. No card is kept. */
  progress: (Progress & { at: number })[];
}

export type RaceFault = "broken" | "newer";

/** An ended game as a link carries it, or nothing if it is too long for one. */
export function makeRace(save: AnyGame, sender: string): Race | undefined {
  const name = tidyName(sender);
  const body = writeEvents(save);
  const moves = `${RACE_VERSION}-${body}-${checksum(makeDealCode(save), name, body)}`;
  return moves.length <= MAX_RACE_LENGTH ? { name, moves } : undefined;
}

export function readRace(deal: NamedDeal, { name, moves }: Race): Challenger | RaceFault {
  if (Number(/^\d+(?=-)/.exec(moves)) > RACE_VERSION) return "newer";
  const [version, body = "", check, ...rest] = moves.split("-");
  const isWhole =
    version === String(RACE_VERSION) && rest.length === 0 && moves.length <= MAX_RACE_LENGTH;
  if (!isWhole || isTooLong(name) || check !== checksum(makeDealCode(deal), name, body))
    return "broken";

  const log = replay({ ...deal, log: [] });
  const { match } = log;
  const progress = [{ at: 0, ...match.progress() }];
  let at = 0;
  for (const text of body.split(/(?=[A-Z])/)) {
    const event = readEvent(text, at);
    if (!isEventOf(deal.options, event) || log.append(event)) return "broken";
    at = event.at;
    progress.push({ at, ...match.progress() });
  }
  if (!log.hasEnded()) return "broken";
  const score = { options: deal.options, tally: match.tally(), elapsed: at };
  const how = { finished: match.isOver(), assisted: body.includes("H") };
  return { name: tidyName(name), ...score, ...how, progress };
}

/** Whether a link holds this very game, as one does that the player sent themselves. */
export function isOwnRace(game: AnyGame, { moves }: Race): boolean {
  return moves.split("-")[1] === writeEvents(game);
}

/** The friends' games beside this one, in the order in which they came. */
export function challengersOf(game: AnyGame): Challenger[] {
  const challengers = (game.races ?? []).map((race) => readRace(game, race));
  return challengers.filter((challenger) => typeof challenger !== "string");
}

/** Names the games that this one has raced by their times, so that each sender finds theirs again. */
export function answersOf(game: AnyGame): string {
  const latest = challengersOf(game).slice(-MOST_ANSWERED);
  return latest.map(({ elapsed }) => elapsed.toString(36)).join(".");
}

/** Of the player's games on a deal, the one that a race answers, or else the first. */
export function racedAmong(plays: readonly Result[], answers = ""): Result | undefined {
  const times = answers.split(".");
  return plays.find(({ elapsed }) => times.includes(elapsed.toString(36))) ?? plays[0];
}

export type Verdict = "won" | "lost" | "tied";

/** A finished game beats one given up, and an unaided one beats one with hints, whatever their scores. */
export function verdictOn(result: Result, challenger: Challenger): Verdict {
  const order =
    result.finished && challenger.finished
      ? Number(result.assisted) - Number(challenger.assisted) || compareResults(result, challenger)
      : Number(challenger.finished) - Number(result.finished);
  if (order === 0) return "tied";
  return order < 0 ? "won" : "lost";
}

function writeEvents({ log }: AnyGame): string {
  const firstHint = log.find(isHint);
  const events = log.filter(
    (event) => event.type !== "miss" && (event.type !== "hint" || event === firstHint),
  );
  return events.map((event, i) => writeEvent(event, events[i - 1]?.at ?? 0)).join("");
}

/** A letter, the milliseconds since the last move, then a dot and two digits a card, in base 36. */
function writeEvent(event: GameEvent, previous: number): string {
  const letter = (Object.keys(LETTERS) as Letter[]).find((key) => LETTERS[key] === event.type);
  const cards = (event.cards ?? []).map((card) => card.toString(36).padStart(2, "0"));
  const head = `${letter}${(event.at - previous).toString(36)}`;
  return cards.length > 0 ? `${head}.${cards.join("")}` : head;
}

function readEvent(text: string, previous: number): unknown {
  const [, letter, delay = "", digits = ""] =
    /^([A-Z])([\da-z]{1,8})(?:\.((?:[\da-z]{2})+))?$/.exec(text) ?? [];
  const type = LETTERS[letter as Letter];
  const cards = (digits.match(/../g) ?? []).map((card) => Number.parseInt(card, 36));
  const hasCards = digits || type === "hint";
  return { type, ...(hasCards && { cards }), at: previous + Number.parseInt(delay, 36) };
}
