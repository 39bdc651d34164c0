// Simulated players of Set, and what the app tells them of their blind spots.
import { differences, range, seededRandom } from "../../../src/engine/index.ts";
import { addDays } from "../../../src/play/game/days.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { SET_ANALYSIS } from "../../../src/play/set/analysis.ts";
import { kindOf, offersChoice, rivalsIn } from "../../../src/play/set/blind-spots.ts";
import { SetMatch } from "../../../src/play/set/match.ts";
import { noEvidence, verdictOf, weigh } from "../../../src/play/set/weaknesses.ts";

const GRAIN = 2 ** 30;
const FIRST_DAY = "2026-01-01";
/** Players start on different days of a year, so that no figure rests on a few deals. */
const START_DAYS = 365;

const uniform = (random) => (random(GRAIN) + 0.5) / GRAIN;
const normal = (random) =>
  Math.sqrt(-2 * Math.log(uniform(random))) * Math.cos(2 * Math.PI * uniform(random));

/** A seer is made for each game, and chooses among sets. This one goes by how readily it sees each. */
const byEase = (easeOf) => (random) => {
  const eases = new Map();
  return (sets) => {
    const waits = sets.map((set) => {
      const key = set.reduce((sum, card) => sum * 256 + card.getCardIndex(), 0);
      if (!eases.has(key)) eases.set(key, easeOf(set, random));
      return -Math.log(uniform(random)) / eases.get(key);
    });
    return sets[waits.indexOf(Math.min(...waits))];
  };
};

/** With a `spread`, each set also has a log-normal ease of its own, for as long as it lies there. */
export const weakAt = ({ kinds }, strength, spread = 0) =>
  byEase(
    (set, random) =>
      (kinds.includes(kindOf(set)) ? strength : 1) * Math.exp(spread && spread * normal(random)),
  );
export const even = weakAt({ kinds: [] }, 1);
export const patchy = weakAt({ kinds: [] }, 1, 1);
/** As the computer sees: each further feature that differs makes a set harder. */
export const graded = byEase((set) => 0.7 ** differences(set).length);
/** Reads the table from its first slot on. */
export const reader =
  () =>
  ([first]) =>
    first;

export function logOf({ options, seed }, choose) {
  const [match, log] = [new SetMatch(options.mode, seed), []];
  while (!match.isOver()) {
    const cards = choose(match.view().picks).map((card) => card.getCardIndex());
    log.push({ type: "pick", cards, at: 5000 * (log.length + 1) });
    match.apply(log.at(-1));
  }
  return log;
}

const puzzles = new Map();

/** A Puzzle's table never changes, so it is dealt once for all players. */
export function rivalsOf(deal, choose) {
  const { options, seed } = deal;
  if (options.mode !== "puzzle")
    return SET_ANALYSIS.study(options, seed, logOf(deal, choose)).rivals;
  if (!puzzles.has(seed)) puzzles.set(seed, new SetMatch("puzzle", seed).view().picks);
  let others = puzzles.get(seed);
  return rivalsIn(
    others.map(() => {
      const taken = choose(others);
      others = others.filter((set) => set !== taken);
      return { taken, others, hints: 0 };
    }),
  );
}

const dailies = (names) => {
  const known = new Map();
  const tells = ({ options }) => options.game === "set" && offersChoice(options.mode);
  return (n) => {
    if (!known.has(n))
      known.set(n, names.map((name) => dailyDeal(name, addDays(FIRST_DAY, n))).filter(tells));
    return known.get(n);
  };
};

/** What is played on the day with a number. */
export const DIETS = {
  puzzle: dailies(["set"]),
  dailies: dailies(["set", "guest"]),
  classic: (n) => [{ options: { game: "set", mode: "classic" }, seed: `S${n}` }],
};

/** For each player, the blind spots that are named after each day. */
export function simulate({ seer, players, days, diet = DIETS.puzzle }) {
  return range(0, players).map((player) => {
    const random = seededRandom(`seer ${player}`);
    const [start, evidence] = [random(START_DAYS), noEvidence()];
    return range(start, start + days).map((day) => {
      for (const deal of diet(day)) weigh(evidence, rivalsOf(deal, seer(random)));
      return verdictOf(evidence).named;
    });
  });
}

export const shareOf = (players, isMeant) => players.filter(isMeant).length / players.length;
export const isEverTold = (days) => days.some((named) => named.length > 0);

export { WEAKNESSES } from "../../../src/play/set/weaknesses.ts";
