import type { Question } from "../controls/confirm.tsx";

export const menu = {
  giveUp: "Give up",
  dealCode: "Deal code",
  replace: {
    title: "Start a new game?",
    body: "The game in progress will be recorded as given up.",
    yes: "Start new game",
    no: "Keep playing",
  } satisfies Question,
  confirmGiveUp: {
    title: "Give up this game?",
    body: "It ends here, and is recorded as given up.",
    yes: "Give up",
    no: "Keep playing",
  } satisfies Question,
};

export const lastChance = {
  title: "Last chance to meld",
  body: (cards: number): string =>
    `You can still lay a meld. After this round, each card left costs a round of its own, and you hold ${cards}.`,
  layKinds: "Lay kinds",
  playOut: "Play out anyway",
  back: "Back",
};
