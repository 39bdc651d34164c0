import { expect } from "@playwright/test";
import { PROTOCOL } from "../../../../src/play/rooms/protocol.ts";
import { startCommand } from "../command.ts";
import { codeOf, fromMenu, joinRoom, Scripted } from "../rooms.ts";
import { button, problem } from "../screen.ts";
import { relay } from "../shared-table.ts";
import { close, visit } from "./visits.ts";

const SITE = "http://rooms.example/";
const CODE = "K7M4QX";

/** Gives the tour's static site a server for its rooms, while `walk` lasts. */
async function withRooms(page, site, walk) {
  const command = await startCommand();
  try {
    await page.route("**/rooms", (route) => route.fulfill({ json: { protocol: PROTOCOL } }));
    await relay(page, command, { site });
    await walk(command);
  } finally {
    await command.stop();
  }
}

export const LOBBY = {
  async "Friends with no server"({ page }, stop) {
    await visit(page, "#/friends", "Friends");
    await expect(page.getByRole("status")).toContainText("No server");
    await stop("Friends with no server");
    await button(page, "Race by link").tap();
    await stop("a race by link", { dialog: "Race by link" });
    await close(page, "Race by link");
    await page.goto(`#/room/${CODE}`);
    await expect(problem(page)).toContainText("No server");
    await stop("a room with no server");
  },

  "a host's lobby": ({ page }, stop) =>
    withRooms(page, SITE, async (command) => {
      await visit(page, "#/friends", "Friends");
      await button(page, "Open a room").tap();
      await button(page, "Start").waitFor();
      const join = (name) => Scripted.join(command, codeOf(page), { name });
      const players = [];
      for (const name of ["مريم عبد الرحمن", "", "", "", "", "", ""])
        players.push(await join(name));
      players[1].drop();
      players[2].send({ type: "watch", isWatching: true });
      await expect(page.getByText("Watching")).toBeVisible();
      await stop("a host's lobby for eight", { isCrowded: true });

      await page.getByRole("button", { name: /You · Host/ }).tap();
      await stop("my name and picture", { dialog: "Cat" });
      await close(page, "Cat");
      await page.locator(".chosen").tap();
      await stop("a room's modes", { dialog: "Mode" });
      await close(page, "Mode");
      await button(page, "Menu").tap();
      await stop("a room's menu", { dialog: "Menu" });
    }),

  "a full lobby": ({ page }, stop) =>
    withRooms(page, SITE, async (command) => {
      for (let n = 0; n < 39; n++) await Scripted.join(command, CODE, { opens: n === 0 });
      await joinRoom(page, CODE);
      await expect(page.getByRole("listitem")).toHaveCount(40);
      await stop("a lobby for forty");
      await page.goto("#/friends");
      await page.getByRole("link", { name: "Back to room" }).waitFor();
      await stop("Friends", { isCrowded: true });
    }),

  "a guest's lobby": ({ page }, stop) =>
    withRooms(page, undefined, async (command) => {
      const host = await Scripted.join(command, CODE, { opens: true });
      await joinRoom(page, CODE);
      await stop("a guest's lobby on localhost", { isCrowded: true });
      await button(page, "Invite").tap();
      await stop("an invitation to copy", { dialog: "Invite" });
      await close(page, "Invite");
      await fromMenu(page, "How to play");
      await stop("a room's rules", { dialog: "How to play" });
      await close(page, "How to play");

      host.send({ type: "remove", member: host.room.members[1].id });
      await expect(problem(page)).toContainText("removed");
      await stop("removed from a room");
    }),
};
