import { expect } from "@playwright/test";
import { startCommand } from "../command.ts";
import { RACES } from "../past.ts";
import { joinRoom, Scripted } from "../rooms.ts";
import { relay, TablePlayer, takePick } from "../shared-table.ts";

const CODE = "K7M4QX";
const [LONG_NAME] = Object.values(RACES)
  .map(({ name }) => name)
  .sort((a, b) => b.length - a.length);
const NAMES = [LONG_NAME, "", "Zoë", "", "", "", "", ""];

/** Starts a game of scripted players, in which the page plays too unless it comes too late. */
async function atTable(page, { rivals, mode, isLate }, visit) {
  const command = await startCommand();
  try {
    await relay(page, command, { site: "http://rooms.example/" });
    const players = [];
    for (const name of NAMES.slice(0, rivals))
      players.push(await Scripted.join(command, CODE, { name, opens: !players.length }));
    if (!isLate) await joinRoom(page, CODE);
    players[0].send({ type: "choose", choice: { way: "table", mode } });
    players[0].send({ type: "start" });
    await expect.poll(() => players[0].room.game).toBeDefined();
    if (isLate) await page.goto(`#/room/${CODE}`);
    const table = new TablePlayer(page);
    await table.cards.first().waitFor();
    await takePick(players[0]);
    await expect(table.status).toContainText("took these");
    await visit({ table, players, command });
  } finally {
    await command.stop();
  }
}

export const ROOM_TABLE = {
  "one table for two": ({ page }, stop) =>
    atTable(page, { rivals: 1, mode: "ultra" }, async ({ table, command }) => {
      await stop("one table for two", { inView: true, isCrowded: true });
      await command.kill();
      await expect(table.status).toHaveText("Reconnecting…");
      await stop("one table while reconnecting", { inView: true });
    }),

  "one table for eight": ({ page }, stop) =>
    atTable(page, { rivals: 7, mode: "classic" }, ({ players }) => {
      players.at(-1).drop();
      return stop("one table for eight", { inView: true });
    }),

  "one table, watched": ({ page }, stop) =>
    atTable(page, { rivals: 8, mode: "classic", isLate: true }, () =>
      stop("a watcher's table for eight", { inView: true }),
    ),
};
