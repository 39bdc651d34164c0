// All that Steps says and draws for a child who taps at random, checked apart against the cards.
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/index.ts";
import { advance, begin, help, tap, viewOf } from "../../../src/play/steps/attempt.ts";
import { LEVELS } from "../../../src/play/steps/levels.ts";
import { linesOf } from "../../../src/play/steps/lines.ts";
import { faultReason } from "../../../src/ui/words/set-features.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { choices, isSet, third } from "../../engine/set/oracle.ts";
import { valuesOn } from "./cards.ts";
import { GAMES, judgeOf } from "./judge.ts";
import { STATUS_CLAIMS } from "./status-claims.ts";

const reasons = judgeOf({ shares: STATUS_CLAIMS.shares });
const met = new Set();

/** As the pictures have them: from 1, and under the code's names. */
const drawn = (cards, feature) =>
  valuesOn(cards, feature.replace("color", "colour")).map((value) => value + 1);

function checkWrongPick(level, view, answers) {
  const [row, held, blamed] = [view.row, view.held, view.blamed].map(indexesOf);
  reasons.check(faultReason(view.fault), { mode: "classic", tried: row });
  const picked = row.slice(level.given);
  const mostKept = Math.max(...answers.map((set) => picked.filter((c) => set.includes(c)).length));
  assert.equal(blamed.length, picked.length - mostKept, "no more is crossed out than has to go");
  const answer = answers.find((set) => held.every((card) => set.includes(card)));
  assert.ok(answer, "what is left can be finished");

  const [wrong, mended] = linesOf(level.features, view);
  assert.deepEqual(wrong.values, drawn(row, wrong.feature));
  assert.ok(new Set(wrong.values).size === 2 && wrong.holds === false);
  met.add(mended ? "mended" : "begun again");
  if (!mended) return assert.ok(blamed.length > 1, "one card that would mend it is shown");
  const wanted = third(...row.toSpliced(mended.marked, 1));
  assert.ok(indexesOf(view.choices).includes(wanted), "the card asked for is there");
  assert.deepEqual(mended.values, drawn(row.with(mended.marked, wanted), mended.feature));
}

function check(level, view) {
  const [given, row, held] = [view.given, view.row, view.held].map(indexesOf);
  const answers = choices(indexesOf(view.choices), 3 - level.given, (some) =>
    isSet(...given, ...some),
  );
  assert.ok(given.length === level.given && answers.length > 0, "the question has an answer");
  assert.equal(view.isSolved, row.length === 3 && isSet(...row));
  if (row.length === 3 && !view.isSolved) return checkWrongPick(level, view, answers);

  for (const { feature, values, holds } of linesOf(level.features, view))
    assert.deepEqual([values, holds], [drawn(row, feature), view.isSolved || undefined]);
  met.add(view.isSolved ? "solved" : "asked");
  if (view.held.includes(view.pointed)) {
    met.add("put back");
    assert.ok(!answers.some((set) => held.every((card) => set.includes(card))));
  }
}

function checkHand(level, view) {
  const { given, held, pointed } = view;
  if (!pointed || held.includes(pointed)) return;
  met.add("pointed");
  const row = indexesOf([...given, ...held, pointed]);
  const rest = indexesOf(view.choices.filter((card) => ![...held, pointed].includes(card)));
  const ways = choices(rest, 3 - row.length, (some) => isSet(...row, ...some));
  assert.ok(ways.length > 0, `in ${level.id}, the hand leads to a set`);
}

test(
  "every picture, reason and pointing hand in Steps is true",
  () => {
    for (const level of LEVELS)
      for (let run = 0; run < GAMES; run++) {
        const random = seededRandom(`${level.id} ${run}`);
        let attempt = begin(level, random);
        for (let view = viewOf(attempt); ; view = viewOf(attempt)) {
          check(level, view);
          checkHand(level, view);
          if (view.isComplete) break;
          const card = (random(2) && view.pointed) || view.choices[random(view.choices.length)];
          if (view.isSolved) attempt = advance(attempt);
          else attempt = random(20) ? tap(attempt, card) : help(attempt);
        }
      }
    expect(met).toEqual(
      new Set(["asked", "mended", "begun again", "pointed", "put back", "solved"]),
    );
  },
  60_000 + 1000 * GAMES,
);
