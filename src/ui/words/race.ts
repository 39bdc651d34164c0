import { makeDealCode } from "../../play/codes.ts";
import type { RaceFault } from "../../play/race.ts";
import type { Result } from "../../play/results.ts";
import { common, count } from "./common.ts";
import { daily, longDate } from "./daily.ts";
import { gameName } from "./game.ts";
import { fullScore } from "./result.ts";

export const sharing = {
  share: "Share",
  title: "Share this deal",
  includeGame: "Let them race my game",
  name: "Your name (optional)",
  tooLong: "This game is too long for a link, so the link carries the deal alone.",
  text: "What is shared",
  send: "Share link",
  outcomes: {
    shared: "",
    copied: "Copied. Paste it into a message.",
    failed: "This browser would not share or copy it. Select the text, and copy it yourself.",
  },

  /** No card, and no par: nothing that gives the deal away. */
  message(result: Result, link: string, isRace: boolean): string {
    const { day, options, tally, finished, assisted } = result;
    const what = day
      ? `${daily.games[options.game]} of ${longDate(day)}`
      : `${gameName(options)} · ${makeDealCode(result)}`;
    const misses = tally.game === "set" ? `, ${count(tally.misses, "miss", "misses")}` : "";
    const how = finished
      ? `${fullScore(result)}${misses}${assisted ? ", with hints" : ""}`
      : "I gave up";
    return [
      `${common.appName} · ${what}`,
      `${how}. ${isRace ? "Race me" : "Your turn"}:`,
      link,
    ].join("\n");
  },
};

export const race = {
  friend: "Your friend",
  you: "You",
  title: "This race can’t be run",
  faults: {
    broken:
      "This link has been cut off or altered, so the game in it can’t be raced. Ask for it again, or play the deal on its own.",
    newer:
      "This link was made by a newer release. Update the app to race it, or play the deal on its own.",
  } satisfies Record<RaceFault, string>,
  playDeal: "Play the deal",
  sets: (sets: number): string => count(sets, "set"),
  finished: (score: string): string => `finished: ${score}`,
  holding: (cards: number, round: number): string =>
    round > 0 ? `held ${count(cards, "card")} after round ${round}` : "starts with the same cards",
  assisted: " (with hints)",
  /** `order` is negative when the player's result is the better one. */
  verdict(order: number): string {
    if (order === 0) return "The race is a tie.";
    return order < 0 ? "You win the race!" : "You lost the race.";
  },
};
