import { featureName } from "./set.ts";

export const help = {
  set: {
    intro: (): string =>
      `Cards have four features: ${featureName("color")}, shape, count and fill. Three cards are a set when each feature is the same on all three, or different on all three.`,
    isSet: (): string =>
      `A set: one shape, with three ${featureName("color")}s, three counts and three fills.`,
    notSet: (reason: string): string => `Not a set: ${reason}.`,
    end: "Tap three cards to take them. Hint helps in steps, and marks the game as assisted.",
    modes: "Set modes",
  },
  lesson: "Take the one-minute lesson",
  controls: {
    title: "Touch and keys",
    items: [
      "Tap a card to select it, and again to let it go. In Dice Rummy, drag across cards to select a kind or a run; where the hand scrolls, rest your finger for a moment first.",
      "Arrow keys move between cards, Space or Enter selects, and Tab reaches the buttons.",
      "In Set, each place on the table has a key, which shows on its card once you press any key.",
    ],
  },
  rummy: {
    intro:
      "Empty your hand in as few rounds as you can. You start with 7 cards, and each round is one roll of the die.",
    rolls: [
      "On 2 to 6, draw that many cards. Then lay as many melds as you like, or none.",
      "On a 1, you may discard one card. You draw nothing and can’t meld.",
      "The round that empties the deck is your last chance to meld.",
      "After that, each card left costs a round of its own.",
    ],
    kind: "A kind: two or more cards of one rank.",
    run: "A run: three or more cards of one suit, in a row. Ranks don’t wrap around.",
    goOut:
      "Go out lays your whole hand as kinds, once no card is alone in its rank. Undo takes back this round’s melds or discard, but never a roll.",
    tip: "Nothing can be added to a meld once it is laid, so it usually pays to hold your cards until all of them meld.",
  },
};
