import { describe, expect, test } from "vitest";
import { range, SET_MODE_NAMES } from "../../../src/engine/index.ts";
import { ReplayError } from "../../../src/play/game/log.ts";
import { openSession } from "../../../src/play/games/save.ts";
import { setsIn } from "../../engine/set/oracle.ts";
import { stateOf, tableOf, viewOf } from "../support/games.ts";
import { inPlay, startSet, takeFirst, truePicks, wrongPick } from "../support/set.ts";

const move = (type, cards = []) => ({ type, cards });

/** Expects that the session's save does not open with these moves added, because of the last. */
function expectRefused(session, moves, refusal) {
  const { save } = stateOf(session);
  const log = [...save.log, ...moves].map((event) => ({ ...event, at: 0 }));
  const open = () => openSession({ ...save, log });
  expect(open).toThrow(ReplayError);
  expect(open).toThrow(`move ${log.length} (${moves.at(-1).type}): ${refusal}`);
}

describe.each(SET_MODE_NAMES)("a save of %s is refused", (mode) => {
  const session = startSet(mode);
  takeFirst(session);
  const view = viewOf(session);
  const [pick] = truePicks(view);
  const wrong = wrongPick(view);
  const spare = inPlay(view).find((card) => !pick.includes(card));
  const absent = range(0, 81).find((card) => !inPlay(view).includes(card));

  test.each([
    ["a wrong pick", [move("pick", wrong)], "not-a-pick"],
    ["a card too few", [move("pick", pick.slice(1))], "not-a-pick"],
    ["a card too many", [move("pick", [...pick, spare])], "not-a-pick"],
    ["a card twice", [move("pick", pick.with(0, pick[1]))], "card-named-twice"],
    ["a card not in play", [move("pick", pick.with(0, absent))], "card-not-on-table"],
    ["a valid pick as a miss", [move("miss", pick)], "not-a-miss"],
    ["a swap out of turn", [move("swap", mode === "twelve" ? pick : [spare])], "cannot-swap"],
    ["a first hint that names cards", [move("hint", pick)], "not-a-pick"],
    ["a hint at a wrong pick", [move("hint"), move("hint", wrong)], "not-a-pick"],
    ["a hint at no card there is", [move("hint"), move("hint", pick.with(0, 81))], "not-a-pick"],
  ])("with %s", (_, moves, refusal) => expectRefused(session, moves, refusal));
});

test("a save of Puzzle is refused if it takes a set twice", () => {
  const session = startSet("puzzle");
  expectRefused(session, [move("pick", takeFirst(session).toReversed())], "not-a-pick");
});

test("a save of Chain is refused if a set has no link to the last", () => {
  const session = startSet("chain");
  takeFirst(session);
  const table = tableOf(session);
  const cards = setsIn(table)[0].map((slot) => table[slot]);
  expectRefused(session, [move("pick", cards)], "not-a-pick");
});

test("a save of Sprint is refused with an eleventh set", () => {
  const session = startSet("sprint");
  for (const _ of range(0, 10)) takeFirst(session);
  expectRefused(session, [move("pick", truePicks(viewOf(session))[0])], "game-over");
});
