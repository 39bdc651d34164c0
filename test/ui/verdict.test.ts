import { afterEach, expect, it, vi } from "vitest";
import { startSession } from "../../src/play/games/save.ts";
import { parseInvitation } from "../../src/play/links/invitation.ts";
import { shareText } from "../../src/ui/result/share-text.ts";
import { dailyGame, stateOf } from "../play/support/games.ts";
import { finishTimed } from "../play/support/timed.ts";

afterEach(() => vi.useRealTimers());

function dailyText(now, marks = {}) {
  vi.useFakeTimers({ now: new Date(now) });
  const { game, result } = stateOf(finishTimed(startSession(dailyGame("set", "2026-03-08")), 2000));
  return shareText(game, result, "LINK", marks);
}

it("a daily game is shared as its date, its score, its pace and its link", () => {
  const text = dailyText("2026-03-08T09:00");
  expect(text.split("\n")).toEqual([
    "Sets & Runs · Set puzzle · 8 March 2026 · PUZZLE-DAY3S6SQU",
    "0:12.00 · 0 misses",
    "🟨".repeat(6),
    "Your turn: LINK",
  ]);
  expect(parseInvitation(text)).toMatchObject({
    isSure: true,
    readings: [{ code: "PUZZLE-DAY3S6SQU" }],
  });
});

it("the text says that a day was made up, or that a deal was a repeat", () => {
  expect(dailyText("2026-03-09T09:00")).toContain("8 March 2026 · made up later · PUZZLE");
  expect(dailyText("2026-03-08T09:00", { isRepeat: true })).toContain("0 misses · repeat\n");
});
