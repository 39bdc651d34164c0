// Ways to play. Each is given a turn, and returns one of the engine's moves.

import { bestMelds, coach, kindsIn, seededRandom } from "../../../src/engine/index.ts";
import { startSession } from "../../../src/play/games/save.ts";
import { Jobs } from "../../../src/play/jobs.ts";
import { hasMissedPar, playTowardPar } from "../../../src/play/rummy/foresight.ts";
import { rummyOptions } from "../../../src/play/rummy/options.ts";
import { movesOf } from "../../../src/play/rummy/review.ts";
import { adviceAt } from "../../../src/ui/rummy-game/coach.ts";
import { indexOf } from "./oracle.ts";

export const jobs = new Jobs();
export const hintIn = ({ session, par }) =>
  adviceAt(session.state.value, par, async (job) => job(jobs));

const ROLL = { type: "roll" };
const meld = (cards) => ({ type: "meld", cards });

/** In Foresight the hints follow the solver while par is in reach. */
const hinted = ({ view, wayOut }) => wayOut()?.[0] ?? coach(view);

function greedy({ view }) {
  const [kind] = view.phase === "meld" ? kindsIn(view.hand) : [];
  return kind ? meld(kind) : coach(view);
}

function atRandom({ view: { phase, hand, offer, toTake }, random }) {
  const any = (items) => items[random(items.length)];
  if (phase === "take") {
    const cards = [...offer];
    while (cards.length > toTake) cards.splice(random(cards.length), 1);
    return { type: "take", cards };
  }
  if (phase === "discard" && random(3) > 0) return { type: "discard", card: any(hand) };
  const melds = phase === "meld" ? [...kindsIn(hand), ...bestMelds(hand).melds] : [];
  if (melds.length === 0 || random(3) === 0) return ROLL;
  const cards = any(melds);
  return meld(cards.length > 3 && random(2) ? cards.slice(1) : cards);
}

/** Lays all that it can until the stock runs low. */
function hasty(turn) {
  const { melds } = bestMelds(turn.view.hand);
  const lays = turn.view.phase === "meld" && melds.length > 0 && turn.view.stockSize > 6;
  return lays ? meld(melds[0]) : hinted(turn);
}

export const PLAYERS = {
  hinted,
  greedy,
  hoarding: (turn) => (turn.view.phase === "discard" ? ROLL : greedy(turn)),
  atRandom,
  hasty,
  alongPar: ({ parLine, moves }) => parLine[moves.length],
  careless: (turn) => (turn.random(5) === 0 ? atRandom(turn) : hinted(turn)),
  /** Follows the hints, but for its choices on a 1. */
  wilful: (turn) => (turn.view.phase === "discard" ? atRandom(turn) : hinted(turn)),
};

/** The tap that makes one of the engine's moves. */
function tapFor({ type, card, cards = [card] }, view) {
  if (type === "roll") return { type: view.stockSize > 0 ? "roll" : "playOut" };
  return { type, cards: cards.map(indexOf) };
}

/**
 * Plays a game as the screen does, and yields it before each move and at its end. `variant` is a
 * mode or a number of ranks. It is given up after `givesUp` moves, or on missing Foresight's par.
 */
export function* turnsOf(variant, seed, way, givesUp = Infinity) {
  const options = rummyOptions(variant);
  const session = startSession({ options, seed, origin: "random" });
  const random = seededRandom(`${seed} ${way}`);
  const plan = variant === "foresight" ? jobs.foresight(seed) : undefined;
  const par = plan?.length;
  const parLine = way === "alongPar" ? jobs.par(options, seed, []).moves : [];
  for (;;) {
    const { game, view, result } = session.state.value;
    const moves = movesOf(options, game);
    const hasMissed = !!par && hasMissedPar(view, par);
    yield { session, ...session.state.value, moves, plan, par, hasMissed };
    if (result) return;

    const wayOut = () => (par ? jobs.wayOut(options, seed, moves, par) : undefined);
    const goesOn = !hasMissed && moves.length < givesUp;
    const move = goesOn && PLAYERS[way]({ view, moves, parLine, wayOut, random });
    // Foresight has no roll beyond par.
    const isStuck = !move || (move.type === "roll" && view.round === par);
    const tap = isStuck ? { type: "giveUp" } : tapFor(move, view);
    const refusal = par ? playTowardPar(session, tap, par) : session.play(tap);
    if (refusal) throw new Error(`${variant} ${seed} ${way}: ${refusal}`);
  }
}
