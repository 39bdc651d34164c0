import { expect, test } from "vitest";
import { judgePick, SET_MODES } from "../../src/engine/index.ts";
import { MODE_LOOKS } from "../../src/ui/cards/set-looks.ts";

test.each(Object.entries(MODE_LOOKS))("the pictures of %s are true", (mode, { pick, nearMiss }) => {
  expect(judgePick(SET_MODES[mode], pick)).toBeUndefined();
  if (nearMiss) expect(judgePick(SET_MODES[mode], nearMiss)).toHaveProperty("feature");
});
