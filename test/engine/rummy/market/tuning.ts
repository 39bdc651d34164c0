import { bestMelds, Game, range } from "../../../../src/engine/index.ts";
import { toComeIn, traitsOf, WEIGHTS } from "../../../../src/engine/rummy/market/outlook.ts";
import { simplePlayer } from "../../../../src/engine/rummy/market/simple.ts";
import { takesOf } from "../../../../src/engine/rummy/market/takes.ts";
import { without } from "../../../../src/engine/rummy/solve/piles.ts";
import { recordMarket, wayward } from "./support.ts";

const NAMES = Object.keys(WEIGHTS);
const dot = (a, b) => a.reduce((total, x, i) => total + x * b[i], 0);

/** A hand's traits, or `undefined` if it is out. */
function rowOf(view, canMeld) {
  const { left } = bestMelds(view.hand);
  if (view.hand.length === 0 || (canMeld && left.length === 0)) return undefined;
  const traits = traitsOf(view.hand, toComeIn(view), left);
  return NAMES.map((name) => traits[name]);
}

/** Every position that the round just rolled can end in. */
function optionsIn(view) {
  const { phase, hand, gone, offer, toTake, under } = view;
  if (phase === "meld") return [rowOf(view, true)];
  if (phase === "discard") {
    return [[], ...bestMelds(hand).left.map((card) => [card])].map((shed) =>
      rowOf({ ...view, hand: without(hand, shed), gone: [...gone, ...shed] }, false),
    );
  }
  return takesOf(offer, toTake).map((take) =>
    rowOf(
      { ...view, hand: [...hand, ...take], offer: [], under: [...under, ...without(offer, take)] },
      true,
    ),
  );
}

/** Gauss–Jordan, which needs no pivoting on normal equations. */
function solve(matrix, column) {
  const rows = matrix.map((row, i) => [...row, column[i]]);
  for (const i of rows.keys()) {
    const pivot = rows[i].map((x) => x / rows[i][i]);
    for (const [j, row] of rows.entries())
      rows[j] = j === i ? pivot : row.map((x, k) => x - row[i] * pivot[k]);
  }
  return rows.map((row) => row.at(-1));
}

/** Fitted value iteration: a hand is worth one round more than the best that its next roll offers. */
export function fitWeights(games) {
  const steps = range(0, games).flatMap((i) => {
    const { views, moves } = recordMarket(
      Game.dealOf(13, `tuning ${i}`),
      wayward(simplePlayer, i, 6),
    );
    return moves.flatMap(({ type }, at) =>
      type === "roll" && views[at].hand.length + views[at].gone.length < 52
        ? [{ row: rowOf(views[at], false), options: optionsIn(views[at + 1]) }]
        : [],
    );
  });
  const total = (term) => steps.reduce((sum, step, at) => sum + term(step.row, at), 0);
  const matrix = NAMES.map((_, i) =>
    NAMES.map((_, j) => total((row) => row[i] * row[j]) + (i === j ? 1 : 0)),
  );
  let weights = NAMES.map(() => 0);
  for (let pass = 0; pass < 40; pass++) {
    const worth = (row) => (row ? Math.max(1, dot(row, weights)) : 0);
    const targets = steps.map(({ options }) => 1 + Math.min(...options.map(worth)));
    weights = solve(
      matrix,
      NAMES.map((_, i) => total((row, at) => row[i] * targets[at])),
    );
  }
  return Object.fromEntries(NAMES.map((name, i) => [name, Number(weights[i].toFixed(2))]));
}
