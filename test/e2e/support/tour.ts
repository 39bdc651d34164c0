import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { notice, tapDatabase, unsavedNotice } from "./faults.ts";
import { manyResults, RACES, SAMPLE } from "./past.ts";
import { firstFindOfComputer, savedSet } from "./saves.ts";
import { button, dialog, openCode, showBoard } from "./screen.ts";
import { firstSet } from "./set-player.ts";
import { storeRecords } from "./storage.ts";
import { TogetherPlayer } from "./together-player.ts";

const BACKUP = fileURLToPath(new URL("../../fixtures/stored/v1.json", import.meta.url));
const SAMPLE_DAY = "2026-03-10T18:00:00";

async function visit(page, address, title) {
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1, name: title })).toBeVisible();
}

async function visitWith(page, records, address, title) {
  await storeRecords(page, records);
  await visit(page, address, title);
}

/** Here the sample's best scores are worked out. */
async function visitModes(page) {
  await visitWith(page, SAMPLE, "#/modes/set", "Set modes");
  await expect(page.getByRole("button", { name: /Sprint.*0:15/ })).toBeVisible();
}

function openReview(page, isWanted) {
  const { id } = Object.values(SAMPLE).find((each) => each.finished && isWanted(each.options));
  return visit(page, `#/review/${id}`, "Review");
}

function storeRewrittenSave(page, rewrite) {
  const records = savedSet("classic", "S2", 1);
  const key = `game:${records["slot:set/classic"].games[0]}`;
  return storeRecords(page, { ...records, [key]: rewrite(records[key]) });
}

/** The medal and the next step come last, from the worker. */
const verdictIsIn = (page) => expect(page.locator(".targets > p")).not.toBeEmpty();

/** Has the app find a release waiting, with no service worker to download one. */
function offerUpdate(page) {
  return page.addInitScript(() => {
    const worker = Object.assign(new EventTarget(), { postMessage() {} });
    const registration = { waiting: worker, active: worker, async update() {} };
    navigator.serviceWorker.register = async () => Object.assign(new EventTarget(), registration);
  });
}

const close = (page, name) => button(dialog(page, name), "Close").tap();

/**
 * Every screen and dialog: a new one needs a stop here and nothing else. Each walk starts from a
 * blank page, and calls `stop` with a name wherever there is something to inspect. `dialog` names
 * the dialog that must be open, and `inView` says that the screen never scrolls at the usual text size.
 * `isCrowded` has it checked in every language.
 */
export const TOUR = {
  async Home({ page }, stop) {
    await visit(page, "#/", "Sets & Runs");
    await stop("Home on a first visit");

    await button(page, "Install").tap();
    await stop("Install", { dialog: "Install Sets & Runs" });

    await page.clock.setFixedTime(SAMPLE_DAY);
    await visitWith(
      page,
      { ...SAMPLE, settings: { ...SAMPLE.settings, mode: "classic", setLessonSeen: true } },
      "#/",
      "Sets & Runs",
    );
    await expect(button(page, "1-day streak")).toBeVisible();
    await expect(page.getByText("Best: 17 rounds")).toBeVisible();
    await stop("Home with a streak");
  },

  async "modes and codes"({ page }, stop) {
    await visitModes(page);
    await stop("the modes of Set");

    await visit(page, "#/modes/rummy", "Rummy modes");
    await stop("the modes of Rummy");

    await page.getByRole("button", { name: "Your own" }).tap();
    await stop("a number of ranks", { dialog: "Your own" });
    await close(page, "Your own");

    await openCode(page, "POKER-S2");
    await expect(page.getByRole("alert")).toContainText("POKER");
    await stop("a refused deal code", { dialog: "Enter a code" });

    await openCode(page, "CLASSIC-7KO2MX");
    await stop("a code that may have a slip", { dialog: "Is this the deal?" });
  },

  async "a game against the computer"({ page, set }, stop) {
    await page.clock.install();
    await set.visit("#/computer/classic?level=4&deal=S2");
    await page.clock.fastForward(firstFindOfComputer("classic", 4, "S2"));
    await expect(set.status).toContainText("Squirrel took");
    await page.clock.fastForward(2000);
    await expect(page.locator(".lingering")).toHaveCount(0);
    await stop("the computer's find", { inView: true });

    await visit(page, "#/modes/computer", "Set modes");
    await expect(button(page, "Continue")).toBeVisible();
    await stop("the computer's levels");
    await button(page, "Continue").tap();

    await set.chooseFromMenu("Give up");
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
    await button(set.result, "Review").tap();
    await expect(set.status).toContainText("Given up after 1 set.");
    await stop("the review of a game with others", { inView: true });

    await button(page, "Next").tap();
    await stop("who took a set", { inView: true });
  },

  async "Settings and its questions"({ page }, stop) {
    await visit(page, "#/settings", "Settings");
    await stop("Settings");

    await page.locator("input[type=file]").setInputFiles(BACKUP);
    await stop("Import", { dialog: "Import backup" });
    await close(page, "Import backup");

    await button(page, "Erase all data").tap();
    await stop("the question before erasing", { dialog: "Erase all data?" });

    await button(page, "Erase everything").tap();
    await expect(button(page, "Dismiss")).toBeVisible();
    await stop("word from Settings");
  },

  async "the inks, and About"({ page }, stop) {
    await visit(page, "#/settings", "Settings");
    await page.getByRole("radio", { name: "Your own" }).tap();
    await button(page, "Choose the inks").tap();
    await stop("the inks", { dialog: "Choose the inks" });

    await visit(page, "#/about", "About");
    await page.getByText(/^comlink /).tap();
    await stop("About");
  },

  async "what a newcomer reads"({ page }, stop) {
    await visit(page, "#/help", "How to play");
    await stop("Help");

    await visit(page, "#/learn/set", "Learn Set");
    await stop("the Set lesson", { inView: true });

    await visit(page, "#/learn/rummy", "Learn Dice Rummy");
    await stop("the Rummy lesson", { inView: true });

    await page.goto("#/nowhere");
    await expect(page.getByRole("alert")).toBeVisible();
    await stop("a bad address");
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

  async "the Results of Set"({ page, set }, stop) {
    await storeRecords(page, manyResults(3));
    await set.resume("classic", "S2", -1);
    await set.takeSet();
    await verdictIsIn(page);
    await stop("the Result of Classic", { dialog: "Result", inView: true });

    await page.clock.setFixedTime(SAMPLE_DAY);
    await visitWith(page, SAMPLE, "#/daily/set", "Puzzle");
    await verdictIsIn(page);
    await stop("the Result of a daily game", { dialog: "Result", inView: true });

    await button(set.result, "Share").tap();
    await stop("sharing a daily game", { dialog: "Share this deal" });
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

  async "a waiting update"({ page, set, rummy }, stop) {
    async function stopWithUpdate(name, options) {
      await expect(button(page, "Update")).toBeVisible();
      await stop(`${name}, with Update`, { isCrowded: true, ...options });
    }
    const inView = true;
    await offerUpdate(page);
    await visitModes(page);
    await set.resume("sprint", "S2", 6);
    await expect(page.getByText(/ahead of your best/)).toBeVisible();
    await stopWithUpdate("the pace", { inView });

    await storeRecords(page, { settings: { ...SAMPLE.settings, showClock: false } });
    await set.open("puzzle/strict", "S2");
    await stopWithUpdate("a hidden clock", { inView });

    await rummy.open(13, "S2");
    await rummy.roll();
    await stopWithUpdate("Rummy", { inView });

    await rummy.visit("#/rummy/market?deal=PLAY3");
    await rummy.roll();
    await stopWithUpdate("Market", { inView });

    await rummy.visit("#/rummy/foresight?deal=LJPUGG");
    await expect(page.getByText(/^Out in \d/)).toBeVisible();
    await stopWithUpdate("Foresight", { inView });

    await page.clock.setFixedTime(SAMPLE_DAY);
    await visit(page, "#/", "Sets & Runs");
    await expect(button(page, "1-day streak")).toBeVisible();
    await stopWithUpdate("Home");

    await set.visit("#/computer/classic?level=4&deal=S2");
    await set.button("Pause").tap();
    await stopWithUpdate("the computer", { inView });

    await new TogetherPlayer(page).open("quad", 4);
    await set.button("Pause").tap();
    await stopWithUpdate("Together", { inView });
  },

  async "a strict game"({ page, set }, stop) {
    await set.open("junior/strict", "S1");
    await set.finish();
    await set.open("junior/strict", "S2");
    await set.pickWrongly();
    await stop("a penalty", { inView: true });

    await set.finish();
    await verdictIsIn(page);
    await stop("the Result of a strict game", { dialog: "Result", inView: true });

    await button(set.result, "Review").tap();
    await page.getByRole("region", { name: /^Splits/ }).scrollIntoViewIfNeeded();
    await stop("splits", { inView: true });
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

  async "a game of Rummy"({ page, rummy }, stop) {
    // One roll puts all 12 cards in the hand, and empties the deck.
    await rummy.open(3, "S3");
    await rummy.roll();
    await rummy.playOut();
    await stop("the last chance to meld", { dialog: "Last chance to meld" });
    await close(page, "Last chance to meld");

    await rummy.meld(["1 of clubs", "1 of hearts"]);
    await rummy.tap(["2 of hearts"]);
    await stop("Rummy with a meld laid and a card selected", { inView: true });
    await rummy.tap(["2 of hearts"]);
    await expect(rummy.button("Go out")).toBeVisible();

    await rummy.finish();
    await verdictIsIn(page);
    await stop("the Result of Rummy", { dialog: "Result", inView: true });

    await rummy.button("Share").tap();
    await stop("Share", { dialog: "Share this deal" });

    await rummy.open(99, "S2");
    await rummy.roll(2);
    await stop("Rummy with 99 ranks", { inView: true });
  },

  async "the modes of Rummy"({ page, rummy }, stop) {
    await rummy.resume(5, "S2", 3);
    await rummy.button("Roll").tap();
    await stop("the question before rolling past a way out", { dialog: "Look again?" });

    await rummy.visit("#/rummy/market?deal=PLAY3");
    await rummy.roll();
    await rummy.tap(["3 of hearts, on offer", "7 of hearts, on offer"]);
    await stop("an offer in Market, with a take previewed", { inView: true });

    await visit(page, "#/ladder", "Foresight");
    await stop("the ladder");

    await button(page, "Puzzle 1").tap();
    await rummy.roll();
    await stop("a Foresight puzzle", { inView: true });

    await visit(page, "#/learn/market", "Learn Market");
    await stop("the Market lesson", { inView: true });

    await visit(page, "#/learn/foresight", "Learn Foresight");
    await stop("the Foresight lesson", { inView: true });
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

  async reviews({ page, set, rummy }, stop) {
    await storeRecords(page, SAMPLE);
    await openReview(page, ({ mode }) => mode === "classic");
    await stop("the summary of a Set review");

    await set.button("Next").tap();
    await expect(set.selected).toHaveCount(3);
    await stop("a find in a Set review", { inView: true });

    await openReview(page, ({ ranks }) => ranks === 13);
    await expect(rummy.status).toContainText("The coach found");
    await stop("a Rummy review", { inView: true });

    await button(page, "Moments").tap();
    await stop("the moments of a Rummy review", { dialog: "Moments" });
  },

  async Daily({ page }, stop) {
    await page.clock.setFixedTime("2026-03-11T12:00:00");
    await visitWith(page, SAMPLE, "#/daily", "Daily");
    const day = page.getByRole("button", { name: /made up later/ });
    await expect(day).toBeVisible();
    await stop("Daily");

    await day.tap();
    await expect(page.getByText(/^Made up in/)).toBeVisible();
    await stop("a day of the calendar", { dialog: /March/ });
  },

  async Stats({ page }, stop) {
    await visit(page, "#/stats", "Stats");
    await expect(page.getByText("No games yet")).toBeVisible();
    await stop("Stats with no games");

    await visitWith(page, { ...SAMPLE, ...manyResults(1) }, "#/stats", "Stats");
    await showBoard(page, "Classic");
    await expect(page.getByRole("region", { name: "Recent games" }).getByRole("link")).toHaveCount(
      3,
    );
    await stop("Stats with 3 games of Classic, and every mode");
  },

  async "a long history"({ page }, stop) {
    await visitWith(page, manyResults(3000), "#/stats", "Stats");
    await page.getByText("More figures").tap();
    await page.getByText("Every kind of set").tap();
    await stop("Stats with 3,000 games");
  },

  async training({ page, set }, stop) {
    // The minute must not run out during the inspection.
    await page.addInitScript(() => Object.assign(performance, { now: () => 0 }));
    await visitWith(page, SAMPLE, "#/train", "Train");
    await expect(page.getByRole("img", { name: /^Correct answers/ })).toBeVisible();
    await stop("Train");

    await button(page, "Start Complete the pair").tap();
    await expect(set.cards).toHaveCount(6);
    await stop("a drill", { inView: true });

    await set.cards.first().tap();
    await button(page, "Back").tap();
    await stop("leaving a drill", { dialog: "Leave this round?" });
    await button(page, "Keep playing").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await page.evaluate(() => void Object.assign(performance, { now: () => 61_000 }));
    await stop("the Result of a drill", { dialog: "Result", inView: true });
  },

  async Steps({ page, set }, stop) {
    await visit(page, "#/steps", "Steps");
    await stop("the map of Steps");

    await button(page, /^Step 20:/).tap();
    await expect(set.cards).toHaveCount(12);
    await set.pickWrongly();
    await stop("a wrong pick in Steps", { inView: true });

    await button(page, "Back").tap();
    await button(page, /^Step 15:/).tap();
    for (let turn = 0; turn < 3; turn++) {
      await expect(set.status).toContainText("Find three");
      await set.tap(firstSet(await set.names()));
      await expect(set.status).toContainText("Set!");
    }
    await stop("a star", { dialog: "You won a star!", inView: true });
  },

  async "Set together"({ page }, stop) {
    const table = new TogetherPlayer(page);
    await visit(page, "#/modes/together", "Set modes");
    await page.getByRole("radio", { name: "4" }).check();
    await stop("setting up for four");

    await table.open("sprint", 4);
    await table.score(0);
    await stop("a table for four", { inView: true, isCrowded: true });

    for (let find = 1; find < 10; find++) await table.score(find % 4);
    await expect(table.result).toContainText("1 win");
    await stop("the Result for four", { dialog: "Result", inView: true });

    await visit(page, "#/stats", "Stats");
    await expect(page.getByRole("link", { name: /Player 1.*the win/ })).toBeVisible();
    await stop("Stats of games with others");
  },

  async "storage that fails"({ page, set }, stop) {
    const database = await tapDatabase(page);
    await set.open("classic", "S2");
    await database.abortWrites(1000);
    await set.takeSet();
    await expect(unsavedNotice(page)).toBeVisible();
    await stop("a game that is not being saved", { inView: true });
  },

  async "a damaged save"({ page }, stop) {
    await storeRewrittenSave(page, () => "damaged");
    await page.goto("./");
    await expect(notice(page, "set aside")).toBeVisible();
    await stop("word of a damaged save");
  },

  async "a newer save, and a crash"({ page }, stop) {
    await storeRewrittenSave(page, (save) => ({ ...save, version: 99 }));
    await page.goto("#/set/classic");
    await expect(notice(page, "Update the app")).toBeVisible();
    await stop("a save from a newer release");

    await page.evaluate(() => void Object.assign(window, { ResizeObserver: undefined }));
    await page.goto("#/set/twelve");
    await expect(notice(page, "could not be shown")).toBeVisible();
    await stop("a screen that threw");
  },
};
