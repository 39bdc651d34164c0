// Reads all that one game's table, hints and review say.

import { advise, Card, Game, seededRandom } from "../../../src/engine/index.ts";
import { shedBy } from "../../../src/engine/rummy/solve/advice.ts";
import { rescuersOf } from "../../../src/play/rummy/alone.ts";
import { asDecided, discardsLeft } from "../../../src/play/rummy/foresight.ts";
import { rulesOf, rummyOptions } from "../../../src/play/rummy/options.ts";
import { positionsOf } from "../../../src/play/rummy/review.ts";
import { meldMove, meldsIn } from "../../../src/play/rummy/selection.ts";
import { headline } from "../../../src/ui/rummy-game/readings.tsx";
import { describeMoment } from "../../../src/ui/words/coach.ts";
import {
  describeRound,
  missedPar,
  refusalReason,
  tableStatus,
} from "../../../src/ui/words/rummy.ts";
import { describeStep, findings, noMoments } from "../../../src/ui/words/rummy-review.ts";
import {
  areSame,
  canGoOutBy,
  dealt,
  indexOf,
  less,
  ofRank,
  rankOf,
  rolled,
  runsThrough,
  tablesOf,
  taking,
} from "./oracle.ts";
import { hintIn, jobs, turnsOf } from "./players.ts";

/** Some cards that a player might select: any one, a rank, a run, several of those, or all. */
function selectionsAt({ phase, hand, offer, die }, random) {
  const any = (items) => items[random(items.length || 1)] ?? [];
  if (phase === "take") return [offer.slice(0, 1), offer.slice(die)];
  if (phase === "discard") return [[any(hand)]];
  const kind = () => ofRank(hand, rankOf(any(hand))).slice(random(2));
  const run = () => any(hand.flatMap((card) => runsThrough(card, hand)));
  const pair = [any(hand), any(hand)];
  const picks = [[any(hand)], pair, kind(), run(), [...kind(), ...run()], [...kind(), ...kind()]];
  const suit = hand.filter((card) => card % 4 === pair[0] % 4);
  return [...picks, suit, hand].map((cards) => [...new Set(cards)]);
}

/** The table after each roll up to par, by round, if the first cards of every offer are taken. */
function laterRounds(table, par) {
  const later = [];
  for (let next = table; next.round < par; later[next.round] = next)
    next = rolled(next.phase === "take" ? taking(next, next.offer.slice(0, next.die)) : next);
  return later;
}

export async function sit(readers, variant, seed, ...way) {
  const options = rummyOptions(variant);
  const start = dealt(Game.dealOf(options.ranks, seed), rulesOf(options).market);
  const name = [variant, seed, ...way].join(" ");
  for (const turn of turnsOf(variant, seed, ...way)) {
    const { view, moves, result, plan, par, canUndo, hasMissed } = turn;
    if (result) return readers.review && review(readers, options, seed, moves, start, name);
    const [table, before] = tablesOf(start, moves).reverse();
    const where = `${name}, after ${moves.length} moves`;
    const shown = plan && asDecided(plan, view);
    const scene = { table, before, par, shown, canUndo, misses: Number(hasMissed) };

    for (const selected of [[], ...selectionsAt(table, seededRandom(where))]) {
      const cards = selected.map(Card.fromIndex);
      const marked = cards.length === 1 ? rescuersOf(view, cards[0]).map(indexOf) : [];
      for (const text of linesAt(turn, shown, cards))
        readers.status.read(text, { ...scene, selected, marked }, where);
    }
    const later = par && laterRounds(table, par);
    for (const [i, round] of (shown ?? []).entries())
      if (i >= view.round) readers.rounds.read(describeRound(round, i + 1), { later }, where);

    if (!readers.hints) continue;
    const hint = await hintIn(turn);
    for (const text of [hint.nudge(), hint.reason()])
      readers.hints.read(text, { ...scene, pointed: hint.cards.map(indexOf) }, where);
  }
}

/** The status line, the answer to Meld if that is refused, and the headline where it may differ. */
function* linesAt({ session, game, view, hasMissed }, shown, cards) {
  const selection = cards.map(indexOf);
  const discards = shown && discardsLeft(shown, view.round);
  yield hasMissed ? missedPar(view) : tableStatus(view, game.log, cards, discards);
  if (view.phase === "meld" && meldsIn(cards).length === 0)
    yield refusalReason(session.play(meldMove(selection)), view);
  if (cards.length > 0 && view.phase !== "take") return;
  const { figure, caption } = headline(session, shown, selection);
  yield* [figure, caption];
}

/** The cards that the coach would take or shed. Only claims about the coach itself ask it. */
function coachAt(ranks, { market, phase, hand, stock, offer, die }, seen) {
  const cardsOf = (indexes) => indexes.map(Card.fromIndex);
  const all = Array.from({ length: 4 * ranks }, (_, i) => i);
  const advice = advise({
    ...{ ranks, market, phase, toTake: phase === "take" ? die : 0 },
    hand: cardsOf(hand),
    offer: cardsOf(offer),
    gone: cardsOf(less(all, [...hand, ...stock, ...offer])),
    under: cardsOf(stock.filter((card) => seen.includes(card))),
  });
  return (phase === "take" ? advice.cards : shedBy(advice)).map(indexOf);
}

function review(readers, options, seed, moves, start, where) {
  const moments = jobs.analyse(options, seed, moves);
  const { rounds: par, moves: parMoves } = jobs.par(options, seed, moves);
  const [game, line] = [moves, parMoves].map((each) => tablesOf(start, each));
  if (line.at(-1).phase !== "over" || line.at(-1).round !== par || canGoOutBy(start, par - 1))
    throw new Error(`${where}: the Par line is not the shortest`);

  const coach = (table) => {
    const tables = game.includes(table) ? game : line;
    return coachAt(
      options.ranks,
      table,
      tables.slice(0, tables.indexOf(table)).flatMap(({ offer }) => offer),
    );
  };
  const scene = { game, line, par, moments, coach, isForesight: options.mode === "foresight" };
  readers.review.read(findings(options, moments), scene, where);
  if (moments.length === 0) readers.review.read(noMoments(options), scene, where);
  for (const moment of moments) {
    const { round, cards } = moment;
    readers.review.read(
      describeMoment(moment),
      { ...scene, round, pointed: cards.map(indexOf) },
      `${where} round ${round}`,
    );
  }
  for (const [each, tables] of [
    [moves, game],
    [parMoves, line],
  ]) {
    const [, ...steps] = positionsOf(options, seed, each);
    let before = start;
    for (const step of steps) {
      const { round, phase, hand } = step.view;
      const after = tables.find(
        (table) =>
          table.round === round && table.phase === phase && areSame(table.hand, hand.map(indexOf)),
      );
      readers.review.read(describeStep(step), { before, after }, `${where} round ${round}`);
      before = after;
    }
  }
}
