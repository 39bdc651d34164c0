import { makeAddress, parseAddress } from "./address.ts";
import { parseDealCode } from "./codes.ts";
import { Problem } from "./problem.ts";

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
