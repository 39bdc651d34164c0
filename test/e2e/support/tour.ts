import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { leaveApp, notice, putRecord, savedWith, tapDatabase, unsavedNotice } from "./faults.ts";
import { manyResults, RACES, SAMPLE, storeRecords } from "./past.ts";
import { button, dialog, openCode } from "./screen.ts";

const BACKUP = fileURLToPath(new URL("../../fixtures/stored/v1.json", import.meta.url));

async function visit(page, address, title) {
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1, name: title })).toBeVisible();
}

async function openFromHome(page, name) {
  await page.goto("#/");
  await button(page, name).tap();
}

async function startClassic(set) {
  await set.open("classic", "S2");
  await set.takeSet();
}

/** One roll puts all 12 cards in the hand, and empties the deck. */
async function emptyTheDeck(rummy) {
  await rummy.open(3, "S3");
  await rummy.roll();
}

async function visitWith(page, records, address, title) {
  await storeRecords(page, records);
  await visit(page, address, title);
}

function openReview(page, isWanted) {
  const { id } = Object.values(SAMPLE).find((each) => each.finished && isWanted(each.options));
  return visitWith(page, SAMPLE, `#/review/${id}`, "Review");
}

async function rewriteSave({ page, set }, rewrite) {
  await startClassic(set);
  const save = await savedWith(page, "set/classic", 1);
  await putRecord(await leaveApp(page), `game:${save.id}`, rewrite(save));
}

/**
 * Every screen and dialog, for the tests of sizes and of accessibility: a new one needs an entry
 * here and nothing else. `reach` starts from a blank page, `dialog` names the dialog that it must
 * end in, and `inView` says that the screen never scrolls at the usual text size.
 */
export const TOUR = [
  { name: "Home", reach: ({ page }) => visit(page, "#/", "Sets & Runs") },
  { name: "Help", reach: ({ page }) => visit(page, "#/help", "How to play") },
  { name: "Settings", reach: ({ page }) => visit(page, "#/settings", "Settings") },
  {
    name: "a bad address",
    async reach({ page }) {
      await page.goto("#/nowhere");
      await expect(page.getByRole("alert")).toBeVisible();
    },
  },
  { name: "Modes", dialog: "Set modes", reach: ({ page }) => openFromHome(page, "Modes") },
  { name: "Ranks", dialog: "Ranks", reach: ({ page }) => openFromHome(page, "Ranks") },
  {
    name: "Install",
    dialog: "Install Sets & Runs",
    reach: ({ page }) => openFromHome(page, "Install"),
  },
  {
    name: "a refused deal code",
    async reach({ page }) {
      await page.goto("#/");
      await openCode(page, "POKER-S2");
      await expect(page.getByRole("alert")).toBeVisible();
    },
  },
  {
    name: "Import",
    dialog: "Import backup",
    async reach({ page }) {
      await page.goto("#/settings");
      await page.locator("input[type=file]").setInputFiles(BACKUP);
    },
  },
  {
    name: "the Set lesson",
    inView: true,
    reach: ({ page }) => visit(page, "#/learn/set", "Learn Set"),
  },
  {
    name: "the Rummy lesson",
    inView: true,
    reach: ({ page }) => visit(page, "#/learn/rummy", "Learn Dice Rummy"),
  },
  {
    name: "Classic with 21 cards",
    inView: true,
    async reach({ set }) {
      await set.open("classic", "SCCB3S");
      await set.takeSet();
      await set.takeSet();
      await expect(set.cards).toHaveCount(21);
    },
  },
  {
    name: "Twelve with a wrong pick",
    inView: true,
    async reach({ set }) {
      await set.open("twelve", "S2");
      await set.pickWrongly();
      await expect(set.selected).toHaveCount(3);
    },
  },
  {
    name: "a paused game",
    inView: true,
    async reach({ set }) {
      await set.open("classic", "S2");
      await set.button("Pause").tap();
      await expect(set.cards).toHaveCount(0);
    },
  },
  {
    name: "Rummy with a meld laid and a card selected",
    inView: true,
    async reach({ rummy }) {
      await emptyTheDeck(rummy);
      await rummy.meld(["1 of clubs", "1 of hearts"]);
      await rummy.tap(["2 of hearts"]);
    },
  },
  {
    name: "Rummy with 99 ranks",
    inView: true,
    async reach({ rummy }) {
      await rummy.open(99, "S2");
      await rummy.roll(2);
    },
  },
  {
    name: "the last chance to meld",
    dialog: "Last chance to meld",
    async reach({ rummy }) {
      await emptyTheDeck(rummy);
      await rummy.playOut();
    },
  },
  {
    name: "the Result",
    dialog: "Result",
    async reach({ rummy }) {
      await emptyTheDeck(rummy);
      await rummy.finish();
    },
  },
  {
    name: "the Menu",
    dialog: "Menu",
    async reach({ set }) {
      await startClassic(set);
      await set.button("Menu").tap();
    },
  },
  {
    name: "the rules in a game",
    dialog: "How to play",
    async reach({ set }) {
      await set.open("classic", "S2");
      await set.chooseFromMenu("How to play");
    },
  },
  {
    name: "a question",
    dialog: "Start a new game?",
    async reach({ set }) {
      await startClassic(set);
      await set.chooseFromMenu("New game");
    },
  },
  ...["puzzle", "chain", "ultra"].map((mode) => ({
    name: `the ${mode} mode`,
    inView: true,
    async reach({ set }) {
      await set.open(mode, "S2");
      if (mode === "chain") await set.takeSet();
    },
  })),
  {
    name: "a hint that shows a card",
    inView: true,
    async reach({ page, set }) {
      await set.open("classic", "S2");
      for (let step = 0; step < 3; step++) await set.button("Hint").tap();
      await expect(page.locator("[aria-description='pointed out']")).toHaveCount(1);
    },
  },
  {
    name: "the summary of a Set review",
    reach: ({ page }) => openReview(page, ({ mode }) => mode === "classic"),
  },
  {
    name: "a find in a Set review",
    inView: true,
    async reach({ page, set }) {
      await openReview(page, ({ mode }) => mode === "classic");
      await set.button("Next").tap();
      await expect(set.selected).toHaveCount(3);
    },
  },
  {
    name: "a Rummy review",
    inView: true,
    async reach({ page, rummy }) {
      await openReview(page, ({ ranks }) => ranks === 13);
      await expect(rummy.status).toContainText("The coach found");
    },
  },
  {
    name: "the calendar",
    async reach({ page }) {
      await page.clock.setFixedTime("2026-03-20T12:00:00");
      await visitWith(page, SAMPLE, "#/daily", "Daily games");
      await expect(page.getByRole("link", { name: /made up later/ })).toBeVisible();
    },
  },
  {
    name: "Stats with no games",
    async reach({ page }) {
      await page.goto("#/stats");
      await expect(page.getByText("No games yet")).toBeVisible();
    },
  },
  {
    name: "Stats with 300 games",
    async reach({ page }) {
      await visitWith(page, manyResults(300), "#/stats", "Statistics");
      await page.getByText("Every kind of set").tap();
    },
  },
  {
    name: "Train",
    async reach({ page }) {
      await visitWith(page, SAMPLE, "#/train", "Train");
      await expect(page.getByRole("img", { name: /^Correct answers/ })).toBeVisible();
    },
  },
  {
    name: "a drill",
    inView: true,
    async reach({ page, set }) {
      // The minute must not run out during the inspection.
      await page.addInitScript(() => Object.assign(performance, { now: () => 0 }));
      await page.goto("#/train");
      await button(page, "Start Complete the pair").tap();
      await expect(set.cards).toHaveCount(6);
    },
  },
  {
    name: "Share",
    dialog: "Share this deal",
    async reach({ rummy }) {
      await emptyTheDeck(rummy);
      await rummy.finish();
      await rummy.button("Share").tap();
    },
  },
  {
    name: "a race",
    inView: true,
    async reach({ page, set }) {
      await set.visit(RACES.classic.address);
      await expect(page.getByText(RACES.classic.name)).toBeVisible();
    },
  },
  {
    name: "the Result of a race",
    dialog: "Result",
    async reach({ rummy }) {
      await rummy.visit(RACES.rummy.address);
      await rummy.finish();
    },
  },
  {
    name: "a cut-off link",
    reach: ({ page }) => visit(page, RACES.classic.address.slice(0, -9), "This race can’t be run"),
  },
  {
    name: "the moments of a Rummy review",
    dialog: "Moments",
    async reach({ page, rummy }) {
      await openReview(page, ({ ranks }) => ranks === 13);
      await expect(rummy.status).toContainText("The coach found");
      await button(page, "Moments").tap();
    },
  },
  {
    name: "the Result of a drill",
    dialog: "Result",
    async reach({ page, set }) {
      await page.clock.install();
      await page.goto("#/train");
      await button(page, "Start Complete the pair").tap();
      await expect(set.cards).toHaveCount(6);
      await page.clock.fastForward(61_000);
    },
  },
  {
    name: "the question before erasing",
    dialog: "Erase all data?",
    async reach({ page }) {
      await page.goto("#/settings");
      await button(page, "Erase all data").tap();
    },
  },
  {
    name: "a game that is not being saved",
    inView: true,
    async reach({ page, set }) {
      const database = await tapDatabase(page);
      await set.open("classic", "S2");
      await database.abortWrites(1000);
      await set.takeSet();
      await expect(unsavedNotice(page)).toBeVisible();
    },
  },
  {
    name: "word of a damaged save",
    async reach({ page, set }) {
      await rewriteSave({ page, set }, () => "damaged");
      await page.goto("./");
      await expect(notice(page, "set aside")).toBeVisible();
    },
  },
  {
    name: "a save from a newer release",
    async reach({ page, set }) {
      await rewriteSave({ page, set }, (save) => ({ ...save, version: save.version + 1 }));
      await page.goto("./#/set/classic");
      await expect(notice(page, "Update the app")).toBeVisible();
    },
  },
  {
    name: "a screen that threw",
    async reach({ page }) {
      await page.addInitScript(() => Object.assign(window, { ResizeObserver: undefined }));
      await page.goto("#/set/classic");
      await expect(notice(page, "could not be shown")).toBeVisible();
    },
  },
];

export async function arriveAt(stop, players) {
  // Chromium's own offer to install comes when it pleases, and would replace the dialog.
  await players.page.addInitScript(() =>
    addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation()),
  );
  await stop.reach(players);
  if (stop.dialog) await expect(dialog(players.page, stop.dialog)).toBeVisible();
}
