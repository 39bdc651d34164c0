import { expect } from "@playwright/test";
import { pastRoom } from "../past-rooms.ts";
import { button, dialog, showBoard } from "../screen.ts";
import { storeRecords } from "../storage.ts";
import { verdictIsIn, visit } from "./visits.ts";

export const ROOM_RESULTS = {
  async "what a room leaves behind"({ page }, stop) {
    const { records, table, race } = await pastRoom();
    await storeRecords(page, records);
    await page.goto(`#/result/${table}`);
    await stop("the stored Result of a table of eight", { dialog: "Result", inView: true });

    await button(dialog(page, "Result"), "Review").tap();
    await expect(page.locator(".seat-records > li")).toHaveCount(8);
    await stop("the review of a table of eight");

    await page.goto(`#/result/${race}`);
    await verdictIsIn(page);
    await stop("the stored Result of a room's race", { dialog: "Result", inView: true });

    await visit(page, "#/stats", "Stats");
    await showBoard(page, "With others");
    await stop("Stats after a class's race");
  },
};
