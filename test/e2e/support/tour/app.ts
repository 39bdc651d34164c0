import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { notice, tapDatabase, unsavedNotice } from "../faults.ts";
import { SAMPLE } from "../past.ts";
import { savedSet } from "../saves.ts";
import { button } from "../screen.ts";
import { storeRecords } from "../storage.ts";
import { TogetherPlayer } from "../together-player.ts";
import { close, SAMPLE_DAY, visit, visitModes } from "./visits.ts";

const BACKUP = fileURLToPath(new URL("../../../fixtures/stored/v1.json", import.meta.url));

function storeRewrittenSave(page, rewrite) {
  const records = savedSet("classic", "S2", 1);
  const key = `game:${records["slot:set/classic"].games[0]}`;
  return storeRecords(page, { ...records, [key]: rewrite(records[key]) });
}

/** Has the app find a release waiting, with no service worker to download one. */
function offerUpdate(page) {
  return page.addInitScript(() => {
    const worker = Object.assign(new EventTarget(), { postMessage() {} });
    const registration = { waiting: worker, active: worker, async update() {} };
    navigator.serviceWorker.register = async () => Object.assign(new EventTarget(), registration);
  });
}

export const APP = {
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
