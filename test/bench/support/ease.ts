import { importBundled } from "./bundle.ts";

export const bundle = await importBundled("rummy/market/bench-entry.ts");
const { after, foresightOf, Game, mean, range, seededRandom, solveFrom, takesOf } = bundle;

/**
 * Walks at random among the takes that keep par in reach, and lists for each take on the way the
 * share of the options that did. Discards are left to the solver.
 */
export function walk(deal, par, random, known = new Map()) {
  const [moves, shares] = [[], []];
  for (let view = after(deal, []).view(); view.phase !== "over"; view = after(deal, moves).view()) {
    const key = JSON.stringify(moves);
    if (view.phase !== "take") {
      if (!known.has(key)) known.set(key, solveFrom(deal, moves, par)[0]);
      moves.push(known.get(key));
      continue;
    }
    const takes = takesOf(view.offer, view.toTake).map((cards) => ({ type: "take", cards }));
    if (!known.has(key))
      known.set(
        key,
        takes.filter((take) => solveFrom(deal, [...moves, take], par)),
      );
    const good = known.get(key);
    shares.push(good.length / takes.length);
    moves.push(good[random(good.length)]);
  }
  return shares;
}

/** The share of all ways of taking that make par. The product along a walk is Knuth's estimate of it. */
export function easeOf(seed, walks = 40) {
  const [deal, { par }, random, known] = [
    Game.dealOf(13, seed),
    foresightOf(seed),
    seededRandom(seed),
    new Map(),
  ];
  return mean(range(0, walks).map(() => walk(deal, par, random, known).reduce((a, b) => a * b)));
}
