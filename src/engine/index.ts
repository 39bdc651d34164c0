export { countPositive, getLongestRun, hasLengthTwoRun, range } from "./basics/arrays.ts";
export { itemAt } from "./basics/checks.ts";
export { type Random, seededRandom, shuffle, unseededRandom } from "./basics/random.ts";
export { FORESIGHT_CHAPTERS, type ForesightChapter } from "./rummy/market/chapters.ts";
export { type Foresight, foresightOf, isForesightPuzzle } from "./rummy/market/foresight.ts";
export { FORESIGHT_LADDER } from "./rummy/market/ladder.ts";
export { solveFrom } from "./rummy/market/par.ts";
export { Card, SUITS } from "./rummy/rules/card.ts";
export type { Deal, RummyRules } from "./rummy/rules/deal.ts";
export { Deck } from "./rummy/rules/deck.ts";
export { Die } from "./rummy/rules/die.ts";
export { Game } from "./rummy/rules/game.ts";
export { hasMeld, judgeMeld, kindsIn, type MeldFault } from "./rummy/rules/melds.ts";
export { DEFAULT_RANKS, MAX_RANKS, MIN_RANKS } from "./rummy/rules/ranks.ts";
export type {
  GameView,
  Player,
  RummyMove,
  RummyRefusal,
  RummyView,
} from "./rummy/rules/view.ts";
export type { Advice, Prospects } from "./rummy/solve/advice.ts";
export { bestMelds, type Melding } from "./rummy/solve/best-melds.ts";
export type { Moment } from "./rummy/solve/moment.ts";
export type { Par } from "./rummy/solve/par.ts";
export { advise, analyse, coach, solvePar } from "./rummy/solvers.ts";
export {
  ALL_FEATURES,
  type AnySetCard,
  FEATURES,
  type Feature,
  SetCard,
} from "./set/cards/card.ts";
export { SetDeck } from "./set/cards/deck.ts";
export { countSets, differences, judgeTriple, shares, thirdCard } from "./set/cards/judge.ts";
export type { PickFault, Share } from "./set/cards/rule.ts";
export { MegaCard, QuadCard, setCardAt } from "./set/cards/wide-cards.ts";
export * from "./set/computer.ts";
export * from "./set/contest.ts";
export { SetGame } from "./set/game.ts";
export * from "./set/modes/index.ts";
export { judgePick, type SetMode } from "./set/modes/mode.ts";
export * from "./set/seats.ts";
