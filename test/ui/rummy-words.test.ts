import { describe, expect, it } from "vitest";
import { Card, FORESIGHT_LADDER } from "../../src/engine/index.ts";
import { asDecided, discardsLeft } from "../../src/play/rummy/foresight.ts";
import { describeMoment } from "../../src/ui/words/coach.ts";
import { tableStatus } from "../../src/ui/words/rummy.ts";
import { findings } from "../../src/ui/words/rummy-review.ts";
import { cards } from "../engine/rummy/helpers.ts";
import { hintIn, jobs, turnsOf } from "./rummy-claims/players.ts";

function reviewOf(variant, seed, ...way) {
  const { view, moves } = [...turnsOf(variant, seed, ...way)].at(-1);
  const moments = jobs.analyse(view.options, seed, moves);
  const line = jobs.par(view.options, seed, moves).moves;
  return { moments, line, opening: findings(view.options, moments) };
}

/** The first turn of a game that is as wanted. */
function turnWhere(isWanted, ...game) {
  for (const turn of turnsOf(...game)) if (!turn.result && isWanted(turn)) return turn;
  throw new Error("The game has no such turn");
}

describe("a review of Market", () => {
  it.each(["X3GLSX", "EA7SZ5"])("names a move that its Par line makes, in %s", (seed) => {
    const { moments, line } = reviewOf("market", seed, "hinted");
    const [{ round, cards: named }] = moments;
    const roll = line.flatMap(({ type }, i) => (type === "roll" ? [i] : []))[round - 1];
    const move = line[roll + 1];
    expect(new Set(move.cards ?? [move.card])).toEqual(new Set(named));
  });

  it("says nothing of luck, which it does not look for", () => {
    expect(reviewOf("market", "X3GLSX", "alongPar").opening).toBe("The coach found no mistake.");
  });

  it("blames kinds for the runs that they broke", () => {
    const { moments } = reviewOf("market", "DR8MBP", "hoarding");
    expect(describeMoment(moments.find(({ round }) => round === 11))).toBe(
      "You laid these 4 cards too early. That broke up other melds, and left 2 more cards in none.",
    );
  });
});

describe("a review of Foresight", () => {
  const seed = FORESIGHT_LADDER[3];

  it.each([2, 4, 6, 8])("faults nothing in a solution that is given up after %i moves", (moves) => {
    expect(reviewOf("foresight", seed, "alongPar", moves)).toMatchObject({
      moments: [],
      opening: "There was no mistake in this try.",
    });
  });

  it("faults only the choice that lost par", () => {
    const { moments, opening } = reviewOf("foresight", seed, "atRandom");
    expect(moments).toMatchObject([{ verdict: "mistake" }]);
    expect(opening).toBe(`This try lost par by a mistake in round ${moments[0].round}.`);
  });
});

it("a puzzle whose cards come round again shows all its rounds, and each card once it is left", () => {
  const turns = [...turnsOf("foresight", "LJPUGG", "atRandom")];
  const [{ plan }] = turns;
  expect(plan.map(({ die }) => die)).toEqual([6, 5, 4, 5, 4, 5, 5]);
  expect([discardsLeft(plan, 6), discardsLeft(plan, 7)]).toEqual([undefined, 0]);
  const lastRound = (moves) => asDecided(plan, turns[moves].view).at(-1);
  expect([0, 2, 4, 6].map((moves) => lastRound(moves).undecided)).toEqual([3, 1, 0, 0]);
  expect(lastRound(4).offer).toEqual(turns.find(({ view }) => view.round === 7).view.offer);
});

it("a pair is no kind while nothing can be laid", () => {
  const { view } = turnWhere(() => true, 13, "S37", "hinted");
  const pair = view.hand.filter(
    ({ rank }) => view.hand.filter((card) => card.rank === rank).length === 2,
  );
  expect(tableStatus(view, [], pair.slice(0, 2), undefined)).toBe(
    "Nothing can be laid until you roll 2 to 6.",
  );
});

it("a lone card that is in a run is not called past rescue", () => {
  const view = { ranks: 3, phase: "meld", hand: cards("H1 H2 H3 S1"), gone: cards("D2 C2 S2") };
  expect(tableStatus(view, [], [new Card(Card.HEART, 2)], undefined)).toBe("Not a meld yet.");
});

describe("of a hint's two stages", () => {
  const PUZZLE = ["foresight", FORESIGHT_LADDER[3]];
  const isLast = ({ view, par }) => view.round === par && view.phase === "meld";
  const melding = ({ view }) => view.phase === "meld";

  it.each([
    [2, "before the first roll", () => true, 13, "S37", "hinted"],
    [2, "with nothing to meld", (turn) => melding(turn) && !turn.view.canMeld, 13, "S37", "greedy"],
    [2, "with Go out on offer", ({ view }) => view.canGoOut, 3, "S3", "hinted"],
    [
      2,
      "with only Play out left",
      ({ view }) => view.stockSize === 0 && !view.canMeld,
      5,
      "H248",
      "hasty",
    ],
    [
      2,
      "on a 1 with one card",
      ({ view }) => view.phase === "discard" && view.hand.length === 1,
      5,
      "H52",
      "atRandom",
    ],
    [
      1,
      "at the last chance",
      ({ view }) => view.stockSize === 0 && view.canMeld,
      5,
      "H248",
      "hasty",
    ],
    [0, "where melds could be held", ({ view }) => view.canMeld, 13, "S37", "hinted"],
    [0, "on a 1", ({ view }) => view.phase === "discard", 13, "S37", "hinted"],
    [0, "where only a run goes out", melding, 5, "S5", "hinted"],
    [0, "on Market's offer", ({ view }) => view.phase === "take", "market", "EA7SZ5", "hinted"],
    [2, "at the start of a puzzle", () => true, ...PUZZLE, "hinted"],
    [1, "before a puzzle's first choice", ({ view }) => view.round === 1, ...PUZZLE, "hinted"],
    [0, "after that choice", melding, ...PUZZLE, "hinted"],
    [
      0,
      "where par is lost, and the table has not said so",
      ({ view }) => view.round === 3,
      ...PUZZLE,
      "atRandom",
    ],
    [1, "in a puzzle's last round, with a run to find", isLast, ...PUZZLE, "alongPar"],
    [2, "once par is missed", ({ hasMissed }) => hasMissed, ...PUZZLE, "atRandom"],
  ])("%i only repeat the table %s", async (freeStages, _, ...turn) => {
    expect(await hintIn(turnWhere(...turn))).toMatchObject({ freeStages });
  });
});
