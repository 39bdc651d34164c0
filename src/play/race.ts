import { seededRandom } from "../engine/index.ts";
import { makeDealCode, type NamedDeal } from "./codes.ts";
import { MAX_NAME_LENGTH, MAX_RACE_LENGTH } from "./format.ts";
import type { Tally } from "./match.ts";
import { applyEvent, startMatch, type View } from "./replay.ts";
import type { GameEvent, Race, Save } from "./save.ts";

const RACE_VERSION = 1;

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
} as const;
type Letter = keyof typeof LETTERS;

/** A friend's game. Its score is not in the link, but comes from replaying its moves. */
export interface Ghost {
  name: string;
  tally: Tally;
  elapsed: number;
  assisted: boolean;
  /** How far it had come after each move. No card is kept. */
  progress: { at: number; round: number; count: number }[];
}

export type RaceFault = "broken" | "newer";

/** A name as it travels: one short line, with nothing that reorders the text around it. */
export function tidyName(name: string): string {
  const printable = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, " ").replace(/\s+/g, " ");
  return [...printable.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** A finished game as a link carries it, or nothing if it is too long for one. */
export function makeRace(save: Save, sender: string): Race | undefined {
  const name = tidyName(sender);
  const firstHint = save.log.find(({ type }) => type === "hint");
  const events = save.log.filter(
    (event) => event.type !== "miss" && (event.type !== "hint" || event === firstHint),
  );
  const body = events.map((event, i) => writeEvent(event, events[i - 1]?.at ?? 0)).join("");
  const moves = `${RACE_VERSION}-${body}-${checksum(save, name, body)}`;
  return moves.length <= MAX_RACE_LENGTH ? { name, moves } : undefined;
}

export function readRace(deal: NamedDeal, { name, moves }: Race): Ghost | RaceFault {
  if (Number(/^\d+(?=-)/.exec(moves)) > RACE_VERSION) return "newer";
  const [version, body = "", check, ...rest] = moves.split("-");
  const isWhole =
    version === String(RACE_VERSION) && rest.length === 0 && moves.length <= MAX_RACE_LENGTH;
  if (!isWhole || name !== tidyName(name) || check !== checksum(deal, name, body)) return "broken";

  const match = startMatch(deal.options, deal.seed);
  const progress = [{ at: 0, ...standing(match.view()) }];
  let at = 0;
  for (const text of body.split(/(?=[A-Z])/)) {
    const event = readEvent(text, at);
    if (!event || applyEvent(match, event)) return "broken";
    at = event.at;
    progress.push({ at, ...standing(match.view()) });
  }
  if (!match.isOver()) return "broken";
  return { name, tally: match.tally(), elapsed: at, assisted: body.includes("H"), progress };
}

/** Sets found, or cards in hand. */
function standing(view: View): { round: number; count: number } {
  return view.game === "set"
    ? { round: 0, count: view.found.length }
    : { round: view.round, count: view.hand.length };
}

/** A letter, the milliseconds since the last move, then a dot and two digits a card, in base 36. */
function writeEvent(event: GameEvent, previous: number): string {
  const letter = (Object.keys(LETTERS) as Letter[]).find((key) => LETTERS[key] === event.type);
  const cards =
    "cards" in event ? event.cards.map((card) => card.toString(36).padStart(2, "0")) : [];
  const head = `${letter}${(event.at - previous).toString(36)}`;
  return cards.length > 0 ? `${head}.${cards.join("")}` : head;
}

function readEvent(text: string, previous: number): GameEvent | undefined {
  const [, letter, delay = "", digits = ""] =
    /^([A-Z])([\da-z]{1,8})(?:\.((?:[\da-z]{2})+))?$/.exec(text) ?? [];
  const type = LETTERS[letter as Letter];
  const cards = (digits.match(/../g) ?? []).map((card) => Number.parseInt(card, 36));
  return type && { type, cards, at: previous + Number.parseInt(delay, 36) };
}

/** Catches accidents and casual edits. With no server, nothing can stop a determined forger. */
function checksum(deal: NamedDeal, name: string, body: string): string {
  return seededRandom(`${makeDealCode(deal)} ${name} ${body}`)(2 ** 32).toString(36);
}
