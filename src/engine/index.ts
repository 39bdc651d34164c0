export { countPositive, getLongestRun, hasLengthTwoRun, range } from "./arrays.ts";
export { itemAt } from "./bounds.ts";
export { type Random, seededRandom, shuffle, unseededRandom } from "./random.ts";
export { Card, DEFAULT_RANKS, MAX_RANKS, MIN_RANKS, SUITS } from "./rummy/card.ts";
export type { Deal, RummyRules } from "./rummy/deal.ts";
export { Deck } from "./rummy/deck.ts";
export { Die } from "./rummy/die.ts";
export { Game } from "./rummy/game.ts";
export { type Foresight, foresightOf, isForesightPuzzle } from "./rummy/market/foresight.ts";
export { FORESIGHT_LADDER } from "./rummy/market/ladder.ts";
export { solveFrom } from "./rummy/market/par.ts";
export { advise, analyse, coach, solvePar } from "./rummy/market/solvers.ts";
export { hasMeld, judgeMeld, kindsIn, type MeldFault } from "./rummy/melds.ts";
export type { Advice, Prospects } from "./rummy/solve/advice.ts";
export { bestMelds, type Melding } from "./rummy/solve/best-melds.ts";
export type { Moment } from "./rummy/solve/moment.ts";
export type { Par } from "./rummy/solve/par.ts";
export type {
  GameView,
  Player,
  RummyMove,
  RummyRefusal,
  RummyView,
} from "./rummy/view.ts";
export { ALL_FEATURES, type AnySetCard, FEATURES, type Feature, SetCard } from "./set/card.ts";
export * from "./set/computer.ts";
export * from "./set/contest.ts";
export { SetDeck } from "./set/deck.ts";
export { SetGame } from "./set/game.ts";
export { countSets, differences, judgePick, judgeTriple, shares, thirdCard } from "./set/judge.ts";
export type { SetMode } from "./set/mode.ts";
export * from "./set/modes/index.ts";
export type { PickFault, Share } from "./set/rule.ts";
export { MegaCard, QuadCard, setCardAt } from "./set/wide-cards.ts";
