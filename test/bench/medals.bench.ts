// Works out the medal targets of Set, as docs/medals.md explains, and holds the app's to them.
import { expect, it } from "vitest";
import {
  Classic,
  differences,
  range,
  SET_MODES,
  SetGame,
  seededRandom,
  shuffle,
  Twelve,
} from "../../src/engine/index.ts";
import { goalsOf } from "../../src/play/games/goals.ts";
import { fixedTargets } from "../../src/play/games/medals.ts";
import { seededDeck } from "../engine/set/helpers.ts";

const GAMES = 500;
const CLASSIC = { bronze: 480, silver: 300, gold: 195, sapphire: 120, ruby: 90, diamond: 60 };
/** The share of tables on which a player of Twelve swaps though a set is there, and how many cards. */
const SWAPPERS = {
  bronze: { overlooks: 1 / 4, cards: 3 },
  silver: { overlooks: 1 / 10, cards: 3 },
  gold: { overlooks: 0, cards: 1 },
};

/** Four cards make two pairs in three ways. A ghost's three pairs lead to a fourth, of missing cards. */
const PAIRS_TO_COMPLETE = { ultra: 6, ghost: 4 };

const choose = (n, k) => (k === 0 ? 1 : (n * choose(n - 1, k - 1)) / k);
const friendly = (seconds) => {
  const step = seconds < 120 ? 5 : 15;
  return step * Math.round(seconds / step);
};
const mapValues = (of, value) =>
  Object.fromEntries(Object.entries(of).map(([key, each]) => [key, value(each)]));

/** Plays each seeded deal to its end. `move` gives the slots to take or swap. */
function play(mode, move) {
  return range(0, GAMES).map((seed) => {
    const game = new SetGame(seededDeck(`S${seed}`), mode);
    const random = seededRandom(`player ${seed}`);
    while (!game.isOver()) {
      for (const slot of move(game, random)) game.setSelected(slot, true);
      game.replaceSelectedCards();
    }
    return game;
  });
}

/** The mean finds, cards tapped and checks of a game, for a player who tries choices in any order. */
function workIn(mode) {
  const work = { finds: 0, taps: 0, checks: 0 };
  play(mode, (game, random) => {
    const [cards, picks] = [game.getCardsInPlay().filter(Boolean), game.getPicks()];
    const apart = game.getApartCount();
    const choices = apart
      ? apart * choose(cards.length - apart, mode.pickSize - 1)
      : choose(cards.length, mode.pickSize);
    const pairs = PAIRS_TO_COMPLETE[mode.pickName] ?? 1;
    work.finds++;
    work.taps += mode.pickSize + (mode.faceDown ? cards.length : 0);
    work.checks += ((choices + 1) / (picks.length + 1)) * pairs * differences(cards).length;
    return picks[random(picks.length)];
  });
  return mapValues(work, (sum) => sum / GAMES);
}

it("scales Classic's times by the work in each mode", () => {
  const classic = workIn(Classic);
  const timed = Object.values(SET_MODES).filter(({ score }) => score === "time");
  const rows = timed.map((mode) => {
    const { finds, taps, checks } = workIn(mode);
    const scale = (taps / classic.taps + checks / classic.checks) / 2;
    const targets = mapValues(CLASSIC, (seconds) => friendly(scale * seconds));
    const work = mapValues({ finds, taps, checks, scale }, (value) => Number(value.toFixed(2)));
    return { mode: mode.name, ...work, ...targets };
  });
  console.table(rows);
  for (const row of rows) {
    const options = { game: "set", mode: row.mode };
    const goals = goalsOf(options, fixedTargets(options));
    expect(goals, row.mode).toEqual(
      Object.keys(CLASSIC).map((medal) => ({ medal, score: row[medal] })),
    );
  }
});

it("asks of Twelve the median sets of three players", () => {
  const medians = mapValues(SWAPPERS, ({ overlooks, cards }) => {
    const games = play(Twelve, (game, random) => {
      const picks = game.getPicks();
      const swaps = game.canSwap() && (picks.length === 0 || random(100) < 100 * overlooks);
      if (!swaps) return picks[random(picks.length)];
      const slots = range(0, 12);
      shuffle(slots, random);
      return slots.slice(0, cards);
    });
    return games.map((game) => game.getFound().length).sort((a, b) => a - b)[GAMES / 2];
  });
  console.table([medians]);
  expect(medians).toEqual(fixedTargets({ game: "set", mode: "twelve" }));
});
