export const help = {
  set: {
    intro:
      "Each card has a colour, a shape, a count and a fill. Three cards are a set when each of the four is the same on all three, or different on all three.",
    isSet: "A set: one shape, with three colours, three counts and three fills.",
    notSet: (reason: string): string => `Not a set: ${reason}.`,
    end: "Tap three cards to take them. The game ends when the deck is empty and no set is left.",
  },
  rummy: {
    intro:
      "Empty your hand in as few rounds as you can. You start with 7 cards, and each round is one roll of the die.",
    rolls: [
      "On 2 to 6, draw that many cards. Then lay as many melds as you like, or none.",
      "On a 1, you may discard one card. You draw nothing and can’t meld.",
      "Once the deck is empty, each card left costs a round of its own.",
    ],
    kind: "A kind: two or more cards of one rank. Kinds read across your hand.",
    run: "A run: three or more cards of one suit, in a row. Runs read down.",
    tip: "Nothing can be added to a meld once it is laid, so it usually pays to hold your cards until all of them meld.",
  },
};
