import { SetCard } from "../../engine/index.ts";

/** Each card as its count, shape, colour and fill. The first `given` are always selected. */
const STEPS = [
  { name: "first", given: 2, wantsSet: true, cards: "1211 2211 3221 3111 3211 2213" },
  { name: "nearly", given: 2, wantsSet: false, cards: "2111 2211 2321" },
  { name: "partner", given: 2, wantsSet: true, cards: "1111 2222 3331 3313 3233 3333" },
  { name: "alone", given: 0, wantsSet: true, cards: "1321 2132 3211 2322 1113 3323" },
] as const;

export const SET_STEPS = STEPS.map(({ cards, ...step }) => ({
  ...step,
  cards: cards
    .split(" ")
    .map(
      (digits) => new SetCard(...(Array.from(digits, Number) as [number, number, number, number])),
    ),
}));
