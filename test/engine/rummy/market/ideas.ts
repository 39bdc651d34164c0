// Which ideas a Foresight puzzle takes, found by trying every plan.
import { bestMelds, foresightOf, Game, seededRandom } from "../../../../src/engine/index.ts";
import { takesOf } from "../../../../src/engine/rummy/market/takes.ts";
import { randomSeed } from "../../../../src/play/game/seeds.ts";

/** In the order in which the chapters bring them in. */
const IDEAS = ["pairs", "ahead", "runs", "one", "borrow"];
/** A puzzle in which more of the plans go out could be solved without a thought. */
const LARGEST_SHARE = 1 / 5;

/**
 * What each puzzle looks like: its rolls, and in the first chapter how many cards are alone in their
 * rank. With two, those are the cards to cross out. With fewer, a kind has to lose a card.
 */
const SHAPES = {
  pairs: ["4 2", "5 2", "5 1", "6 1", "6 0"],
  ahead: ["22", "23", "33", "43", "44"],
  runs: ["5", "6", "6", "23", "33", "34", "44", "54"],
  one: ["51", "61", "16", "231", "313", "341", "414", "451"],
  borrow: ["6", "33", "43", "45", "541", "55", "233", "334"],
  together: ["451", "515", "2331", "3313", "3431", "4144", "4451", "5154"],
};

const aloneIn = (cards) => {
  const counts = new Array(14).fill(0);
  for (const { rank } of cards) counts[rank]++;
  return cards.filter(({ rank }) => counts[rank] === 1);
};
const allMeld = (cards) => bestMelds(cards).left.length === 0;
const handOf = (seed) => Game.dealOf(13, seed).order.slice(0, 7);

export const cardsInView = (seed) => [
  ...handOf(seed),
  ...foresightOf(seed).rounds.flatMap(({ offer }) => offer),
];

/** For every plan from here, the ideas that it uses, or nothing if it does not go out. */
function* plans(hand, [round, ...later], used) {
  if (!round) {
    const alone = aloneIn(hand);
    const hasNeighbour = ({ suit, rank }) =>
      hand.some((card) => card.suit === suit && Math.abs(card.rank - rank) === 1);
    if (alone.length === 0) yield used;
    else if (!alone.every(hasNeighbour) || !allMeld(hand)) yield undefined;
    else yield [...used, "runs", ...(allMeld(alone) ? [] : ["borrow"])];
  } else if (round.die === 1) {
    yield* plans(hand, later, used);
    for (const i of hand.keys()) yield* plans(hand.toSpliced(i, 1), later, [...used, "one"]);
  } else {
    const hands = takesOf(round.offer, round.die).map((take) => [...hand, ...take]);
    const fewest = Math.min(...hands.map((each) => aloneIn(each).length));
    const waits = (each) => later.some(({ die }) => die > 1) && aloneIn(each).length > fewest;
    for (const each of hands) yield* plans(each, later, waits(each) ? [...used, "ahead"] : used);
  }
}

/** Why the seed is no puzzle for the chapter, if it is not. */
export function faultOf(seed, chapter) {
  const { par, rounds } = foresightOf(seed);
  if (rounds.length < par) return "a card comes round again";
  const needed = chapter === "together" ? IDEAS : [chapter];
  const untaught = IDEAS.slice(IDEAS.indexOf(needed.at(-1)) + 1);
  if (untaught.includes("one") && rounds.some(({ die }) => die === 1)) return "it rolls a 1";
  let [all, winning, taught] = [0, 0, 0];
  for (const used of plans(handOf(seed), rounds, ["pairs"])) {
    all++;
    if (!used) continue;
    if (!needed.every((idea) => used.includes(idea))) return "it can be solved without the idea";
    winning++;
    if (!untaught.some((idea) => used.includes(idea))) taught++;
  }
  if (taught === 0) return "it takes a later idea";
  return winning > LARGEST_SHARE * all ? "it has no real choice" : undefined;
}

/** The first seeds of a fixed stream that have the chapter's shapes and no fault. */
export function findChapter(chapter) {
  const random = seededRandom(`chapter ${chapter}`);
  return SHAPES[chapter].map((shape) => {
    const [rolls, alone] = shape.split(" ");
    for (;;) {
      const seed = randomSeed(random);
      if (!Game.dealOf(13, seed).dice.join("").startsWith(rolls)) continue;
      if (foresightOf(seed).par !== rolls.length) continue;
      if (alone && aloneIn(cardsInView(seed)).length !== Number(alone)) continue;
      if (!faultOf(seed, chapter)) return seed;
    }
  });
}
