import { MAX_RANKS, MIN_RANKS, SET_MODE_NAMES } from "../../engine/index.ts";
import { MAX_ADDRESS_LENGTH } from "../../play/address.ts";
import type { Problem } from "../../play/problem.ts";

const LONGEST_QUOTE = 48;

function quote(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

export const problems = {
  title: "That can’t be opened",
  untouched: "Your saved games are as you left them.",
  onward: "Choose a game",
};

export function describeProblem({ kind, given }: Problem): string {
  const modes = SET_MODE_NAMES.join(", ");
  switch (kind) {
    case "address":
      return `There is no page at ${quote(given)}. The games are at #/set/classic and #/rummy.`;
    case "length":
      return `This address is too long: it has ${given.length} characters, and the limit is ${MAX_ADDRESS_LENGTH}.`;
    case "mode":
      return `Set has no mode called ${quote(given)}. The modes are: ${modes}.`;
    case "ranks":
      return `The number of ranks must be a whole number from ${MIN_RANKS} to ${MAX_RANKS}, not ${quote(given)}.`;
    case "seed":
      return `A deal’s seed must be 1 to 32 letters (A to Z) and digits, not ${quote(given)}.`;
    case "date":
      return `${quote(given)} is not a date on the calendar. Write it as year, month and day, such as 2026-02-28.`;
    case "code":
      return `${quote(given)} is not a deal code or a link to a game. A code starts with its game, as in CLASSIC-7KQ2MX or R13-7KQ2MX.`;
  }
}
