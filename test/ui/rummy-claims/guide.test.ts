// Everything that the guided game says, checked against the cards, whatever the player does.

import { describe, expect, it } from "vitest";
import { bestMelds, range, seededRandom } from "../../../src/engine/index.ts";
import { startSession } from "../../../src/play/games/save.ts";
import { RUMMY } from "../../../src/play/rummy/description.ts";
import { teachingAt } from "../../../src/play/rummy/guide.ts";
import { teachingWords } from "../../../src/ui/words/rummy-guide.ts";
import {
  areSame,
  indexOf,
  isKind,
  isRun,
  less,
  loneIn,
  meldsWhole,
  ofRank,
  rankOf,
  runsThrough,
} from "./oracle.ts";
import { PLAYERS, turnsOf } from "./players.ts";

const GAMES = Number(process.env.GAMES ?? 12);
const SUITS = ["diamonds", "clubs", "hearts", "spades"];
const nameOf = (card) => `${rankOf(card)} of ${SUITS[card & 3]}`;
const canRollOn = ({ phase, stockSize }) => phase === "meld" && stockSize > 0;

/** Each thing that can be said, and what makes it true. */
const CLAIMS = [
  [/^Your goal/, ({ round }) => round === 0],
  [
    /^Your (\d+)s make a “kind” .* hold them/,
    (f, rank) => canRollOn(f) && isKind(f.pointed) && areSame(f.pointed, ofRank(f.hand, +rank)),
  ],
  [
    /^Holding paid off The new (\d+) joins/,
    (f, rank) =>
      canRollOn(f) &&
      areSame(f.pointed, ofRank(f.hand, +rank)) &&
      ofRank(f.drawn, +rank).length === 1 &&
      isKind(less(f.pointed, f.drawn)),
  ],
  [/Undo takes them back/, (f) => canRollOn(f) && f.canUndo && /^meld|kinds/.test(f.lastMove)],
  [
    /^Laid cards .* the new (\d+) is alone/,
    (f, rank) =>
      canRollOn(f) &&
      areSame(f.pointed, ofRank(f.hand, +rank)) &&
      areSame(f.pointed, ofRank(loneIn(f.hand), +rank)) &&
      f.drawn.includes(f.pointed[0]) &&
      f.melds.some((meld) => isKind(meld) && rankOf(meld[0]) === +rank),
  ],
  [
    /^On a 1.* The (.+) matches nothing/,
    ({ phase, hand, pointed: [card] }, name) =>
      phase === "discard" &&
      nameOf(card) === name &&
      loneIn(hand).includes(card) &&
      runsThrough(card, hand).length === 0,
  ],
  [/are a run .* Hold them/, (f) => canRollOn(f) && isRun(f.pointed)],
  [
    /are a run .* With runs, all your cards fit/,
    (f) => f.phase === "meld" && isRun(f.pointed) && meldsWhole(less(f.hand, f.pointed)),
  ],
  [
    /^Now find a run .* The (.+) is in one/,
    ({ phase, hand, pointed: [card] }, name) =>
      phase === "meld" &&
      nameOf(card) === name &&
      runsThrough(card, hand).some((run) => meldsWhole(less(hand, run))),
  ],
  [/^No card is alone/, ({ phase, hand }) => phase === "meld" && loneIn(hand).length === 0],
];

/** Checks what is said now, and gives its claim. */
function check({ game, view, canUndo }) {
  const teaching = teachingAt(game);
  if (!teaching) return undefined;
  const said = Object.values(teachingWords(teaching)).join(" ");
  const [hand, drawn, pointed] = [view.hand, view.drawn, teaching.cards].map((all) =>
    all.map(indexOf),
  );
  const melds = view.melds.map((meld) => meld.map(indexOf));
  const facts = { ...view, hand, drawn, pointed, melds, canUndo, lastMove: game.log.at(-1)?.type };
  const [pattern, isTrue] = CLAIMS.find(([each]) => each.test(said));
  expect(less(pointed, hand), said).toEqual([]);
  expect(isTrue(facts, ...said.match(pattern).slice(1)), `${game.seed}: ${said}`).toBe(true);
  return pattern;
}

const ROLL = { type: "roll" };
const meld = (cards) => ({ type: "meld", cards: cards.map(indexOf) });

function asTold({ game, view }) {
  const { idea, cards } = teachingAt(game) ?? {};
  if (idea === "one") return { type: "discard", cards: cards.map(indexOf) };
  if (idea === "layRun") return meld(cards);
  if (idea === "findRun") return meld(bestMelds(view.hand).melds[0]);
  if (idea === "out") return { type: "kinds" };
  return view.stockSize > 0 ? ROLL : { type: "playOut" };
}

/** Plays the kind deal. `stray` gives a move of the player's own, or nothing to do as told. */
function playGuided(stray = () => undefined) {
  const session = startSession({ ...RUMMY.guided, origin: "guided" });
  const ideas = [];
  while (!session.state.value.result) {
    const state = session.state.value;
    check(state);
    ideas.push(teachingAt(state.game)?.idea);
    const move = stray(state) ?? asTold(state);
    if (move === "undo") session.undo();
    else expect(session.play(move)).toBeUndefined();
  }
  return { ideas: ideas.filter(Boolean), rounds: session.state.value.view.round };
}

describe("the kind deal", () => {
  it("brings up every idea in four rounds", () => {
    expect(playGuided()).toEqual({
      ideas: ["goal", "kind", "held", "one", "layRun", "findRun", "out"],
      rounds: 4,
    });
  });

  it("shows what laying the first kind cost", () => {
    const { ideas } = playGuided(({ view }) =>
      view.round === 1 && view.canLayKinds ? { type: "kinds" } : undefined,
    );
    expect(ideas.slice(0, 5)).toEqual(["goal", "kind", "laid", "stranded", "one"]);
  });

  it("goes on as before after an Undo", () => {
    const slips = [{ type: "kinds" }, "undo"];
    const { ideas } = playGuided(({ view }) => (view.round === 1 ? slips.shift() : undefined));
    expect(ideas.slice(0, 5)).toEqual(["goal", "kind", "laid", "kind", "held"]);
  });

  it.each([
    ["never discards", ({ view }) => (view.phase === "discard" ? ROLL : undefined)],
    ["sees no runs", ({ view }) => (view.canGoOut ? undefined : ROLL)],
    [
      "lays the first kinds",
      ({ view }) => (view.round === 1 && view.canLayKinds ? { type: "kinds" } : undefined),
    ],
  ])("is still short for someone who %s", (_, stray) => {
    expect(playGuided(stray).rounds).toBeLessThanOrEqual(8);
  });

  it("is told truly to someone who taps at random", { timeout: 10_000 * GAMES }, () => {
    for (const n of range(0, 3 * GAMES)) {
      const random = seededRandom(`stray ${n}`);
      playGuided(({ view, canUndo }) => {
        if (random(2) === 0) return undefined;
        if (canUndo && random(3) === 0) return "undo";
        const { type, card, cards = [card] } = PLAYERS.atRandom({ view, random });
        if (type === "roll") return view.stockSize > 0 ? ROLL : undefined;
        return { type, cards: cards.map(indexOf) };
      });
    }
  });
});

it("says only what is true on other deals, and has no claim that goes unchecked", {
  timeout: 10_000 * GAMES,
}, () => {
  const checked = new Set();
  for (const way of ["hinted", "greedy", "atRandom"])
    for (const n of range(0, GAMES))
      for (const turn of turnsOf(13, `GUIDE${n}`, way, 25)) checked.add(check(turn));
  expect(CLAIMS.map(([pattern]) => pattern).filter((each) => !checked.has(each))).toEqual([]);
});
