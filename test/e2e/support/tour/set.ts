import { expect } from "@playwright/test";
import { RACES, SAMPLE } from "../past.ts";
import { button, dialog } from "../screen.ts";
import { storeRecords } from "../storage.ts";
import { close, verdictIsIn, visit, visitModes } from "./visits.ts";

export const SET = {
  async "Set's first minute"({ page, set }, stop) {
    const look = { inView: true, isCrowded: true };
    await page.goto("#/learn/set");
    await expect(set.status).toContainText("each feature");
    await stop("the guided game", look);
    await set.finishPair({ rightly: false });
    await stop("a slip in the guided game", look);
    await set.finishPair();
    await stop("the second guided find", look);
    await set.finishPair();
    await set.takeSet();
    await stop("the end of the guide", look);
  },

  async "help on Set's tables"({ page, set }, stop) {
    await storeRecords(page, { settings: { version: 1 } });
    for (const mode of ["puzzle", "twelve", "ultra", "ghost"]) {
      await set.open(mode, "S2");
      await expect(page.getByRole("region", { name: "Rule" })).toBeVisible();
      if (mode === "puzzle") for (let misses = 0; misses < 3; misses++) await set.pickWrongly();
      await stop(`the rule of ${mode}`, { inView: true, isCrowded: mode === "twelve" });
    }
    await page.goto(RACES.classic.address);
    await expect(set.button("Learn to play first")).toBeVisible();
    await stop("a race that offers the lesson", { inView: true });
  },

  async "a game of Classic"({ page, set }, stop) {
    await set.open("classic", "S2");
    await set.button("Pause").tap();
    await expect(set.cards).toHaveCount(0);
    await stop("a paused game", { inView: true });
    await set.button("Resume").tap();

    for (let step = 0; step < 3; step++) await set.button("Hint").tap();
    await expect(page.locator("[aria-description='pointed out']")).toHaveCount(1);
    await stop("a hint that shows a card", { inView: true });

    await set.takeSet();
    await set.button("Menu").tap();
    await stop("the Menu", { dialog: "Menu" });

    await button(dialog(page, "Menu"), "How to play").tap();
    await stop("the rules in a game", { dialog: "How to play" });
    await close(page, "How to play");

    await set.chooseFromMenu("New game");
    await stop("a question", { dialog: "Start a new game?" });
    await button(page, "Keep playing").tap();

    await set.chooseFromMenu("Give up");
    await button(dialog(page, "Give up this game?"), "Give up").tap();
    await verdictIsIn(page);
    await stop("the Result of a game given up", { dialog: "Result", inView: true });
  },

  async "the tables of Set"({ page, set }, stop) {
    await visitModes(page);
    await set.resume("sprint", "S2", 6);
    await expect(page.getByText(/ahead of your best/)).toBeVisible();
    await stop("the pace against a best game", { inView: true });

    await storeRecords(page, { settings: { ...SAMPLE.settings, palette: "mono" } });
    await set.resume("classic", "SCCB3S", 0);
    await set.takeSet();
    await set.takeSet();
    await expect(set.cards).toHaveCount(21);
    await stop("21 cards with no colour", { inView: true });
  },

  async "the other modes of Set"({ set }, stop) {
    await set.open("twelve", "S2");
    await set.pickWrongly();
    await expect(set.selected).toHaveCount(3);
    await stop("Twelve with a wrong pick", { inView: true });

    for (const mode of ["puzzle", "chain", "ultra", "ghost", "memory", "mega", "quad"]) {
      await set.open(mode, "S2");
      if (mode === "chain") await set.takeSet();
      await stop(`the ${mode} mode`, { inView: true });
    }
    await set.visit("#/learn/ghost");
    await stop("a mode's lesson", { inView: true });
  },

  async races({ page, set, rummy }, stop) {
    await visit(page, RACES.classic.address.slice(0, -9), "This race can’t be run");
    await stop("a cut-off link");

    await page.goto(RACES.classic.address);
    await expect(set.button("Start")).toBeVisible();
    await stop("a race that waits for Start", { inView: true });

    await set.button("Start").tap();
    await expect(set.cards).toHaveCount(12);
    await expect(page.getByText(RACES.classic.name)).toBeVisible();
    await stop("a race", { inView: true });

    await rummy.visit(RACES.rummy.address, { isRace: true });
    await rummy.finish();
    await verdictIsIn(page);
    await stop("the Result of a race", { dialog: "Result" });
  },
};
