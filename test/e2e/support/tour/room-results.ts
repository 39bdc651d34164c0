import { expect } from "@playwright/test";
import { startCommand } from "../command.ts";
import { LONG_NAME, pastRoom } from "../past-rooms.ts";
import { atTable, deal, raceOf, runRace } from "../racers.ts";
import { joinRoom, Scripted } from "../rooms.ts";
import { button, dialog, showBoard } from "../screen.ts";
import { relay, takePick } from "../shared-table.ts";
import { storeRecords } from "../storage.ts";
import { verdictIsIn, visit } from "./visits.ts";

const CODE = "K7M4QX";

export const ROOM_RESULTS = {
  async "a room's Results"({ page, rummy }, stop) {
    const command = await startCommand();
    const join = (name, opens = false) => Scripted.join(command, CODE, { name, opens });
    try {
      await relay(page, command);
      const host = await join(LONG_NAME, true);
      await joinRoom(page, CODE);
      await deal(host, atTable("classic"), page);
      await takePick(host);
      host.send({ type: "end", game: 1 });
      host.send({ type: "ready", game: 1, isReady: true });
      host.send({ type: "choose", choice: raceOf({ game: "set", mode: "twelve" }) });
      await expect(dialog(page, "Result")).toContainText("Next: Twelve");
      await stop("a room's Result for two", { dialog: "Result", inView: true, isCrowded: true });

      const racers = [host];
      while (racers.length < 39) racers.push(await join(""));
      await deal(host, raceOf({ game: "rummy", ranks: 5 }), page);
      await expect.poll(() => racers.at(-1).room.game.number).toBe(2);
      await rummy.roll();
      for (const [i, racer] of racers.entries()) await runRace(racer, i < 2 ? {} : { moves: 2 });
      await expect.poll(() => host.heard.filter(({ standing }) => standing).length).toBe(40);
      host.send({ type: "end", game: 2 });
      await expect(dialog(page, "Result")).toContainText(/par \d/);
      await stop("the Result of a race of 40", { dialog: "Result", inView: true, isCrowded: true });
    } finally {
      await command.stop();
    }
  },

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
