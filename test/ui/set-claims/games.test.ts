// Every sentence said during and after seeded games of Set, checked apart against the cards.
// GAMES=2000 plays that many games of each mode.
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { SET_MODE_NAMES, SET_MODES } from "../../../src/engine/index.ts";
import { contestSearchesOf } from "../../../src/play/contest/review.ts";
import { tipsFor } from "../../../src/play/learn/slow-finds.ts";
import { selectionFault } from "../../../src/play/set/hints.ts";
import { guidance, LESSON_FINDS, startLesson } from "../../../src/play/set/lesson.ts";
import { kindsPassedOver, searchesOf } from "../../../src/play/set/review.ts";
import { pickName } from "../../../src/ui/words/set.ts";
import { faultReason, howTheyDiffer } from "../../../src/ui/words/set-features.ts";
import { effort, mostPassed, overview, whatElse } from "../../../src/ui/words/set-review.ts";
import { lessonPick, statusOf } from "../../../src/ui/words/set-status.ts";
import { groupsOf, tipLine } from "../../../src/ui/words/ways.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { viewOf } from "../../play/support/games.ts";
import { startSet, tap, truePicks } from "../../play/support/set.ts";
import { differing, featuresIn, isSame } from "./cards.ts";
import { GAMES, judgeOf } from "./judge.ts";
import { Player } from "./player.ts";
import { REVIEW_CLAIMS, timesPassed } from "./review-claims.ts";
import { STATUS_CLAIMS } from "./status-claims.ts";

const GOALS = { sprint: 10, puzzle: 6, mega: 12 };
const TIMEOUT = 60_000 + 1000 * GAMES;

const status = judgeOf(STATUS_CLAIMS);
const review = judgeOf(REVIEW_CLAIMS);

/** As on the screen, one for each view. */
const faults = new WeakMap();

function checkStatus(session, known) {
  const { view } = session.state.peek();
  if (!faults.has(view)) faults.set(view, selectionFault(session));
  const fault = faults.get(view).value;
  const { pick, note, about } = statusOf(
    session,
    fault && { cards: session.selection.peek(), fault },
  );
  const hinted = indexesOf(view.hint?.pick ?? []);
  const facts = { ...known, hinted, about: about && indexesOf(about), goal: GOALS[known.mode] };
  assert.deepEqual(pick && indexesOf(pick.cards), known.tried, "the pick shown is the one tried");
  if (known.step > 0) assert.ok(note, "a hint stays until its table changes");
  if (pick) status.check(pick.fault ? faultReason(pick.fault) : pick.praise, facts);
  if (note) status.check(note, facts);
}

function checkTip(lead, hunt) {
  const facts = { ...hunt, table: hunt.table.filter((card) => card !== null) };
  facts.marked = indexesOf(lead.marked);
  review.check(tipLine(lead), facts);
  for (const { n, name, isMarked } of groupsOf(lead))
    review.check(`${n} ${name}`, { ...facts, isMarked });
}

function checkReview({ mode, hunts }, played) {
  const searches = searchesOf(mode, played);
  const game = { mode, hunts, isGivenUp: !!hunts.at(-1).isGivenUp };
  const pick = pickName(SET_MODES[mode]);
  const summary = overview(searches, pick).split(/(?<=\.) /);
  assert.equal(summary.length, game.isGivenUp ? 2 : 1);
  for (const sentence of summary) review.check(sentence, game);

  assert.equal(searches.length, hunts.length, "the review has every search");
  const tips = tipsFor({ game: "set", mode }, searches);
  searches.forEach((search, i) => {
    const hunt = hunts[i];
    if (tips.has(search)) checkTip(tips.get(search), { ...hunt, before: hunts[i - 1]?.table });
    assert.deepEqual(indexesOf(search.view.table), hunt.table);
    const parts = effort(search).split(/\s·\s/);
    const happened = [hunt.misses, hunt.swaps, hunt.hints].filter(Boolean);
    assert.equal(parts.length, 1 + happened.length, "it leaves nothing out");
    if (search.taken) parts.push(howTheyDiffer(search.taken));
    for (const part of [...parts, whatElse(search)]) review.check(part, hunt);
  });

  if (!hunts[0].taken) return;
  review.check(mostPassed(searches, pick), game);
  const kindOf = ({ taken }) => taken && differing(mode, taken).length;
  const kinds = featuresIn(mode).map((_, i) => ({
    differing: i + 1,
    taken: hunts.filter((hunt) => kindOf(hunt) === i + 1).length,
    passed: timesPassed(game, i + 1),
  }));
  assert.deepEqual(kindsPassedOver(searches), kinds);
}

/** The same game as one with others: who took each pick, and how long "it lay there". */
function checkContestReview({ mode, hunts }, { seed, log }) {
  let finds = 0;
  const seated = log.map((event) =>
    event.type === "pick" ? { ...event, seat: finds++ % 3 } : event,
  );
  const expected = hunts.map(({ taken, since, time }, i) => {
    if (!taken) return undefined;
    let first = i;
    while (hunts[first - 1]?.picks.some((pick) => isSame(pick, taken))) first--;
    return { seat: i % 3, lay: since + time - hunts[first].since };
  });
  const searches = contestSearchesOf(mode, { seed, log: seated });
  assert.deepEqual(
    searches.map(({ find }) => find),
    expected,
  );
}

describe("what is said of a game is true", () => {
  test.each(SET_MODE_NAMES)(
    "in %s",
    (mode) => {
      for (let n = 0; n < GAMES; n++) {
        const seed = `T${n}`;
        const session = startSet(mode, seed);
        const player = new Player(session, `${mode} ${n}`, (facts) => checkStatus(session, facts));
        // Every third game is given up, the first of them with nothing found.
        player.play(
          n % 3 === 1
            ? { finds: Math.floor(n / 3) % 10 }
            : { wastes: mode === "twelve" && n % 3 === 0 },
        );
        const { log } = session.state.peek().game;
        const played = { seed, log: log.map((event, i) => ({ ...event, at: player.times[i] })) };
        checkReview(player, played);
        if (!SET_MODES[mode].solo) checkContestReview(player, played);
      }
    },
    TIMEOUT,
  );

  test("and those games met every kind of sentence", () => {
    expect([...status.unmet(), ...review.unmet()]).toEqual([]);
  });
});

test.each(SET_MODE_NAMES)(
  "the lesson in %s rings true picks, and counts down to no goal",
  (mode) => {
    const session = startLesson(mode);
    const found = [];
    while (found.length < LESSON_FINDS) {
      const { pointed, toFind } = guidance(viewOf(session), 0);
      const holdsAll = (pick) => indexesOf(pointed).every((card) => pick.includes(card));
      const tried = truePicks(viewOf(session)).find(holdsAll);
      expect(tried).toHaveLength(pointed.length + toFind);
      tap(session, tried);
      found.push(tried);
      status.check(lessonPick(session).praise, { mode, tried, found, goal: LESSON_FINDS });
    }
    expect(guidance(viewOf(session), 0)).toBeUndefined();
  },
);
