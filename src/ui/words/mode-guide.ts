import type { SetModeName } from "../../engine/index.ts";

/** Each mode in a line for the picker, and in full for the help. */
export const modeGuide: Record<SetModeName, { line: string; rules: string }> = {
  classic: {
    line: "Clear the whole deck against the clock.",
    rules:
      "Twelve cards, and three more whenever they hold no set. A wrong pick is a miss. It ends when the deck is empty and no set is left, and your score is your time.",
  },
  twelve: {
    line: "Always 12 cards. Swap some when stuck.",
    rules:
      "The table never grows. Swap any one to three selected cards for new ones; they are lost, so your score is the sets found, then your time.",
  },
  junior: {
    line: "Solid cards only, nine to the table.",
    rules:
      "Classic with only the 27 solid cards, nine to the table, so there are three features to watch.",
  },
  sprint: {
    line: "Ten sets, with one always there.",
    rules:
      "Find ten sets as fast as you can. The table always has twelve cards, and always holds a set.",
  },
  puzzle: {
    line: "Find all six sets in twelve cards.",
    rules:
      "Twelve cards hold exactly six sets. The cards stay, and one can be in several sets. Finding a set again is no miss.",
  },
  chain: {
    line: "Each set uses a card of the last.",
    rules:
      "The last set lies in a row of its own. Each new set is exactly one card from that row, and two from the table.",
  },
  ultra: {
    line: "Two pairs that need the same fifth card.",
    rules:
      "Pick four cards that split into two pairs which the same fifth card would make into sets. That card need not be on the table, and is shown afterwards.",
  },
};

export const shelf = {
  found: "Sets found",
  notFound: "Still to find",
  fifth: "fifth card",
  fifthToCome: "The fifth card shows here after each find.",
};
