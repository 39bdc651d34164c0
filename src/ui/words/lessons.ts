import { featureName } from "./set.ts";

export const lesson = {
  title: (game: string): string => `Learn ${game}`,
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  skip: "Skip",
  next: "Next",
  play: "Play a game",
};

export const setLesson = {
  steps: (): { ask: string; done: string }[] => [
    {
      ask: "In a set, each feature is the same on all three cards, or different on all three. Two are chosen. Tap the third.",
      done: `A set! The ${featureName("color")}, shape and fill are all the same, and the counts are all different.`,
    },
    {
      ask: "These three nearly match. Tap the last one to see why they are no set.",
      done: "If you can say “two are… and one is…”, it is not a set.",
    },
    {
      ask: "Any two cards have just one partner. These two differ in everything, so the third must too. Find it.",
      done: "A set! All four features are different on all three cards.",
    },
    {
      ask: "Now on your own: there is one set here. Take any two cards, work out their partner, and look for it.",
      done: "That is the whole game. Find sets until the deck runs out.",
    },
  ],
  notSet: (reason: string): string => `Not a set: ${reason}.`,
  tryAgain: (reason: string): string => `Not a set: ${reason}. Try another.`,
};

export const rummyLesson = {
  roll: "Empty your hand in as few rounds as you can. Each round is one roll: on 2 to 6, you draw that many cards. Tap Roll.",
  kind: "Two or more cards of one rank are a kind. Select both 2s, then tap Meld.",
  run: "Three or more in a row of one suit are a run. Select the 4, 5 and 6 of hearts, then tap Meld.",
  rollAgain: "Melded cards have left your hand. Tap Roll for the next round.",
  discard:
    "On a 1 you draw nothing and can’t meld, but may discard one card. The 7 has no partner: select it, then tap Discard.",
  rollLast: "Tap Roll once more.",
  stranded:
    "The new 2 of hearts is stranded: nothing can be added to the 2s that you laid. What if you had held them?",
  rewind: "Hold the 2s instead",
  goOut: "Held, the 2s welcome a third. No card is alone now, so tap Go out.",
  done: "Out in 3 rounds! Melding early gains nothing, so hold your cards until all of them meld.",
  notThat: (ask: string): string => `Not quite. ${ask}`,
};
