// Whole games of every mode, played by taps and checked against brute force. The checks are so
// many that they use the assertions of Node, which cost far less than `expect`.
import assert from "node:assert/strict";
import { beforeAll, describe, test } from "vitest";
import { range, SET_MODE_NAMES, seededRandom, shuffle } from "../../../src/engine/index.ts";
import { openSession } from "../../../src/play/games/save.ts";
import { hasMoreHints, hintedCards } from "../../../src/play/set/hints.ts";
import { SetMatch } from "../../../src/play/set/match.ts";
import { indexesOf, sorted } from "../../engine/helpers.ts";
import { picksIn } from "../../engine/set/oracle.ts";
import { stateOf, viewOf } from "../support/games.ts";
import { inPlay, startSet, takeHints, tap, truePicks, wrongPick } from "../support/set.ts";

const GAMES = 100;
const RULES = {
  classic: { deck: 81, size: 12 },
  twelve: { deck: 81, size: 12, neverGrows: true },
  junior: { deck: 27, size: 9 },
  sprint: { deck: 81, size: 12, neverGrows: true, goal: 10 },
  puzzle: { deck: 12, size: 12, neverGrows: true, goal: 6 },
  chain: { deck: 81, size: 12 },
  ultra: { deck: 81, size: 12 },
  nine: { deck: 81, size: 9 },
  ghost: { deck: 81, size: 12 },
  shuffle: { deck: 81, size: 12 },
  memory: { deck: 27, size: 12 },
  mega: { deck: 243, size: 15, neverGrows: true, goal: 12 },
  quad: { deck: 64, size: 9 },
};

/**
 * Plays at random to the end, with some misses and, in every other game, some hints. Returns each
 * position on the way: the view, its true picks, and what the player then did.
 */
function play(mode, number) {
  const session = startSet(mode, `S${number}`);
  const random = seededRandom(`player ${number}`);
  const anyOf = (items, count) => {
    const copy = [...items];
    shuffle(copy, random);
    return copy.slice(0, count);
  };
  const positions = [];
  let misses = 0;
  while (true) {
    const view = viewOf(session);
    const position = { view, picks: truePicks(view), isOver: !!stateOf(session).result };
    positions.push(position);
    if (position.isOver) return { ...stateOf(session), positions, misses };
    assert(positions.length < 100, `deal S${number} never ends`);

    if (position.picks.length === 0) {
      const cards = anyOf(inPlay(view), 1 + random(3));
      assert.equal(session.play({ type: "swap", cards }), undefined, `deal S${number} stalls`);
      position.lost = cards.slice(0, view.cardsLeft);
      continue;
    }
    const wrong = !view.mode.swaps && random(8) === 0 && wrongPick(view);
    if (wrong) {
      tap(session, wrong);
      misses++;
    }
    let pick = position.picks[random(position.picks.length)];
    if (number % 2 === 0 && random(3) === 0) {
      position.selected = anyOf(inPlay(view), random(view.mode.pickSize));
      tap(session, position.selected);
      position.hints = takeHints(session, 2 + view.mode.pickSize);
      session.select([]);
      pick = indexesOf(hintedCards(viewOf(session).hint));
    }
    position.taken = anyOf(pick, pick.length);
    tap(session, position.taken);
  }
}

describe.each(SET_MODE_NAMES)(`in ${GAMES} games of %s`, (mode) => {
  const { deck, size, neverGrows, goal } = RULES[mode];
  const games = [];
  beforeAll(() => {
    games.push(...range(0, GAMES).map((number) => play(mode, number)));
    return () => games.splice(0);
  }, 120_000);

  function inEveryGame(check) {
    for (const game of games) {
      try {
        check(game);
      } catch (cause) {
        throw new Error(`Deal ${game.save.seed}: ${cause.message}`, { cause });
      }
    }
  }

  const inEveryPosition = (check) =>
    inEveryGame(({ positions }) => {
      for (const [i, position] of positions.entries()) check(position, positions[i - 1]);
    });

  test("no card is lost or doubled", () => {
    inEveryGame(({ positions }) => {
      let out = [];
      for (const { view, taken = [], lost = [] } of positions) {
        const all = [...inPlay(view), ...out];
        assert.equal(new Set(all).size, all.length);
        assert.equal(all.length + view.cardsLeft, deck);
        // Chain keeps a set for one more turn, and Puzzle for good.
        const unlinked = indexesOf(view.apart).filter((card) => !taken.includes(card));
        out = [...out, ...lost, ...({ chain: unlinked, puzzle: [] }[mode] ?? taken)];
      }
    });
  });

  test("the game sees just the picks that are there, and takes each one tapped", () => {
    inEveryPosition(({ view, picks }, before) => {
      assert.deepEqual(view.picks.map(indexesOf), picks);
      if (!before?.taken) return;
      assert.equal(view.found.length, before.view.found.length + 1);
      assert.deepEqual(indexesOf(view.found.at(-1)), before.taken);
      const apart = mode === "chain" ? before.taken : [];
      assert.deepEqual(sorted(indexesOf(view.apart)), sorted(apart));
    });
  });

  test("there is always a move, and the end comes neither early nor late", () => {
    inEveryPosition(({ view, picks, isOver }) => {
      const isSpent = view.cardsLeft === 0 && picks.length === 0;
      assert.equal(isOver, goal ? view.found.length === goal : isSpent);
      assert(isOver || picks.length > 0 || (mode === "twelve" && view.canSwap));
      if (mode === "puzzle") assert.equal(picks.length + view.found.length, 6);
    });
  });

  test("the table is full while the deck lasts, and grows only for want of a pick", () => {
    inEveryPosition(({ view }, before) => {
      const { table, apart, found, cardsLeft } = view;
      assert(neverGrows ? table.length === size : table.length >= size);
      if (cardsLeft > 0 || table.length > size) assert(!table.includes(null));
      const dealt = (before?.view.cardsLeft ?? deck) - cardsLeft;
      if (table.length === size || dealt <= 0) return;
      const beforeLastDeal = inPlay({ table: table.slice(0, -3), apart });
      assert.deepEqual(picksIn(mode, beforeLastDeal, found.map(indexesOf)), []);
    });
  });

  test("hints count the picks, then keep to the one nearest the selection, card by card", () => {
    assert(games.some(({ result }) => result.assisted));
    inEveryPosition(({ picks, hints, selected, taken }) => {
      if (!hints) return;
      const shown = hints.map(({ hint }) => indexesOf(hintedCards(hint)));
      const pick = shown.at(-1);
      assert.equal(hints[0].hint.picks, picks.length);
      assert(picks.some((each) => `${sorted(each)}` === `${sorted(pick)}`));
      assert.deepEqual(shown, [[], [], ...pick.map((_, i) => pick.slice(0, i + 1))]);
      assert.deepEqual(indexesOf(hints[1].hint.pick), pick);
      assert.equal(
        hints.findIndex((view) => !hasMoreHints(view)),
        hints.length - 1,
      );

      const overlap = (cards) => cards.filter((card) => selected.includes(card)).length;
      assert.equal(overlap(taken), Math.max(...picks.map(overlap)));
      assert.equal(overlap(pick.slice(0, pick.length - overlap(pick))), 0, "unseen cards first");
    });
  });

  test("the stored log replays to the same table and the true result", () => {
    inEveryGame(({ save, view, positions, misses }) => {
      const reopened = stateOf(openSession(structuredClone(save)));
      assert.deepEqual(indexesOf(reopened.view.table), indexesOf(view.table));
      const { finished, assisted, tally } = reopened.result;
      const sets = positions.filter(({ taken }) => taken).length;
      assert.deepEqual(tally, { game: "set", sets, misses });
      assert.deepEqual([finished, assisted], [true, positions.some(({ hints }) => hints)]);
    });
  });

  // Twelve deals into the slots in the order of the taps.
  if (mode === "twelve") return;

  test("the order of the taps never matters", () => {
    inEveryGame(({ save, positions }) => {
      const mirror = new SetMatch(mode, save.seed);
      for (const { view, taken } of positions) {
        assert.deepEqual(
          indexesOf(mirror.game.getCardsInPlay()),
          indexesOf([...view.table, ...view.apart]),
        );
        if (taken) mirror.apply({ type: "pick", cards: taken.toReversed() });
      }
    });
  });
});
