import { expect, test } from "vitest";
import { SET_MODE_NAMES } from "../../../src/engine/index.ts";
import { guidance, startLesson } from "../../../src/play/set/lesson.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { viewOf } from "../support/games.ts";
import { tap, truePicks } from "../support/set.ts";

test.each(SET_MODE_NAMES)("the lesson in %s points out less of each pick", (mode) => {
  const session = startLesson(mode);
  for (const toFind of [0, 1, 2]) {
    const view = viewOf(session);
    const whole = guidance(view, toFind).pointed;
    expect(truePicks(view)).toContainEqual(indexesOf(whole));
    expect(guidance(view, 0)).toEqual({ toFind, pointed: whole.slice(0, whole.length - toFind) });
    tap(session, indexesOf(whole));
  }
  expect(guidance(viewOf(session), 0)).toBeUndefined();
});
