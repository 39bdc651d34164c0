// A room's code: drawing one, showing it, and finding it in what a player has typed or pasted.
import { Problem } from "../game/problem.ts";
import { randomSeed, SEED_ALPHABET, SEED_LENGTH } from "../game/seeds.ts";
import { plainText } from "../game/typing.ts";
import { parseAddress } from "../links/address.ts";
import { HYPHENS, linkIn } from "../links/invitation.ts";

const HALF = `[${SEED_ALPHABET}]{${SEED_LENGTH / 2}}`;
const CODE = new RegExp(`^${HALF}${HALF}$`);
/** A code that stands as a word or two of a sentence. One after a hyphen is a deal's seed. */
const AMONG_WORDS = new RegExp(`(?:^|[^A-Z\\d-])(?=(${HALF}[ -]?${HALF})(?![A-Z\\d]))`, "g");

/** The alphabet's size divides 256, so a byte favours none of it. */
export function drawCode(): string {
  return randomSeed((size) => (crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % size);
}

export function isRoomCode(text: string): boolean {
  return CODE.test(text);
}

export function roomAddress(code: string): string {
  return `#/room/${code}`;
}

/** In two halves, to be read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, SEED_LENGTH / 2)} ${code.slice(SEED_LENGTH / 2)}`;
}

/** What stands for the code in a room's link, if the text has such a link. */
export function linkedCode(text: string): string | undefined {
  const link = linkIn(text);
  const route = link === undefined ? undefined : parseAddress(link);
  return route instanceof Problem || route?.screen !== "room" ? undefined : route.code;
}

/** Reads a code, a room's link, or a whole message that has either. */
export function parseRoomCode(text: string): string | Problem {
  const plain = plainText(linkedCode(text) ?? text).replace(HYPHENS, "-");
  const typed = plain.replace(/[^\p{L}\p{N}]/gu, "");
  if (isRoomCode(typed)) return typed;
  const [found, another] = codesAmong(plain);
  if (found && !another) return found;
  const stranger = [...typed].find((character) => !SEED_ALPHABET.includes(character));
  return stranger && [...typed].length === SEED_LENGTH
    ? new Problem("roomCharacter", stranger)
    : new Problem("roomLength", typed);
}

/** With no digit, six letters among other words are likelier to be a word, as "please" is. */
function codesAmong(text: string): string[] {
  const found = Array.from(text.matchAll(AMONG_WORDS), ([, code = ""]) => code)
    .filter((code) => /\d/.test(code))
    .map((code) => code.split(/[ -]/));
  // In "use K7M 4QX", the pair whose halves both have a digit outranks "use K7M".
  const firm = found.filter((parts) => parts.every((part) => /\d/.test(part)));
  return [...new Set((firm.length > 0 ? firm : found).map((parts) => parts.join("")))];
}
