// Never run: types.test.ts only checks that it compiles.
import {
  type Advice,
  advise,
  analyse,
  coach,
  Game,
  type GameView,
  type MarketAdvice,
  type MarketGameView,
  type MarketMoment,
  type MarketMove,
  type MarketRefusal,
  type Moment,
  type Player,
  type RummyMove,
  type RummyRefusal,
  type RummyView,
  solvePar,
} from "../../../../../src/engine/index.ts";

const deal = Game.dealOf(13, "A");

export function plainProgram(): unknown[] {
  const phases: Record<RummyView["phase"], 0> = { roll: 0, discard: 0, meld: 0, over: 0 };
  const types: Record<RummyMove["type"], 0> = { roll: 0, discard: 0, meld: 0 };
  const game: Game = new Game(13);
  const games: Game[] = [deal].map(Game.fromDeal);
  const player: Player = coach;
  const view: GameView = new Game().view();
  const refusal: RummyRefusal | undefined = game.apply(coach(view));
  const advice: Advice[] = [view].map(advise);
  const moves: RummyMove[] = solvePar(deal.order, deal.dice).moves;
  const moments: Moment[] = analyse(deal, moves);
  // @ts-expect-error: the plain game has no take.
  game.apply({ type: "take", cards: [] });
  return [phases, types, games, game.play(player), game.play(coach), refusal, advice, moments];
}

export function eitherProgram(market: boolean, move: MarketMove): unknown[] {
  const games: Game<boolean>[] = [new Game(13, "A", { market }), Game.fromDeal(deal, { market })];
  const game = new Game(13, "A", { market: true });
  const views: MarketGameView[] = games.map((each) => each.view());
  const refusals: (MarketRefusal | undefined)[] = games.map((each) => each.apply(move));
  const advice: MarketAdvice = advise(game.view());
  const { moves } = solvePar(deal.order, deal.dice, { market });
  const moments: MarketMoment[] = analyse(deal, moves, { market });
  const player: Player = () => ({ type: "roll" });
  // @ts-expect-error: a plain player does not know the phase "take".
  game.play(player);
  return [views, refusals, advice, moments, game.play(coach)];
}
