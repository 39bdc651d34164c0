import { expect } from "@playwright/test";
import { startCommand } from "../command.ts";
import { runRace } from "../racers.ts";
import { fromMenu, joinRoom, Scripted } from "../rooms.ts";
import { answer } from "../screen.ts";
import { relay } from "../shared-table.ts";

const CODE = "K7M4QX";
const rummy = (mode) => ({ game: "rummy", ranks: 13, mode });

/** Starts a race of scripted players, of whom one has finished. The page is in it unless it is late. */
async function inRace(page, { rivals, options, isLate }, visit) {
  const command = await startCommand();
  try {
    await relay(page, command, { site: "http://rooms.example/" });
    const players = [];
    for (let i = 0; i < rivals; i++)
      players.push(
        await Scripted.join(command, CODE, {
          name: i === 1 ? "ŴÖŁFĞÄÑĞ MÄXÏMÏŁÏÄÑ" : "",
          opens: i === 0,
        }),
      );
    if (!isLate) await joinRoom(page, CODE);
    players[0].send({ type: "choose", choice: { way: "race", options } });
    players[0].send({ type: "start" });
    await expect.poll(() => players.at(-1).room.game).toBeDefined();
    if (isLate) await page.goto(`#/room/${CODE}`);
    await page
      .locator(isLate ? ".racers" : ".board button")
      .first()
      .waitFor();
    for (const [i, player] of players.entries())
      await runRace(player, { moves: i === 0 ? Number.POSITIVE_INFINITY : 1 + (i % 6) });
    await visit({ players, command });
  } finally {
    await command.stop();
  }
}

export const ROOM_RACE = {
  "a class's race": ({ page }, stop) =>
    inRace(page, { rivals: 39, options: { game: "set", mode: "classic" } }, async ({ command }) => {
      await expect(page.getByRole("img", { name: "40th of 40" })).toBeVisible();
      await stop("a race of forty", { inView: true });
      await command.kill();
      await expect(page.locator(".track")).toContainText("Reconnecting");
      await stop("a race while reconnecting", { inView: true, isCrowded: true });
    }),

  "a race in Foresight": ({ page }, stop) =>
    inRace(page, { rivals: 3, options: rummy("foresight") }, async ({ players }) => {
      await stop("a race in Foresight", { inView: true });
      await fromMenu(page, "Give up");
      await answer(page, "Give up this game?", "Give up");
      for (const player of players.slice(0, 2)) player.send({ type: "leave" });
      await expect(page.getByRole("status")).toContainText("of 4");
      await stop("the standings, for a racer who has stopped");
    }),

  "a race, watched": ({ page }, stop) =>
    inRace(page, { rivals: 8, options: rummy("market"), isLate: true }, async ({ players }) => {
      players.at(-1).drop();
      await expect(page.getByRole("img", { name: "Away" })).toBeVisible();
      await stop("a watcher's standings", { isCrowded: true });
    }),
};
