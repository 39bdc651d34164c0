// Rooms in the browser tests: the real command, phones that share no storage, and scripted players.
import { WebSocket } from "ws";
import { PROTOCOL } from "../../../src/play/rooms/protocol.ts";
import { startCommand } from "./command.ts";
import { test as base, expect } from "./fixtures.ts";

export { expect };

/** A player with no browser. It answers pings, and keeps the room as it last heard of it. */
export class Scripted {
  heard = [];

  static async join(site, code, { name = "", opens = false } = {}) {
    const player = new Scripted();
    const secret = crypto.randomUUID().replaceAll("-", "");
    player.socket = new WebSocket(site.socketUrl(code));
    await new Promise((seated, failed) => {
      player.socket.on("error", failed);
      player.socket.on("open", () =>
        player.send({ type: "hello", protocol: PROTOCOL, secret, name, opens, stored: 0 }),
      );
      player.socket.on("message", (text) => {
        const message = JSON.parse(text);
        if (message.type === "ping") return player.send({ type: "pong", ping: message.ping });
        player.heard.push(message);
        player.room = message.room ?? player.room;
        player.id = message.you ?? player.id;
        if (message.type === "welcome") seated();
        if (message.type === "ended") failed(new Error(`Not seated: ${message.reason}`));
      });
    });
    return player;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Goes away, and keeps the seat. */
  drop() {
    this.socket.terminate();
  }
}

export const test = base.extend({
  /** The command's flags. */
  flags: [[], { option: true }],

  /** The real command, as `startCommand` gives it. */
  site: async ({ flags }, use) => {
    const command = await startCommand({ flags });
    await use(command);
    await command.stop();
  },

  /** Gives a page on another device. With a code, it is seated in that room. */
  phone: async ({ browser, watch }, use) => {
    const contexts = [];
    await use(async (code, options = {}) => {
      const context = await browser.newContext({ serviceWorkers: "block", ...options });
      contexts.push(context);
      await watch(context);
      const page = await context.newPage();
      if (code) await joinRoom(page, code);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Seats scripted players: a number of them with no names, or one for each name. */
  crowd: async ({ site }, use) => {
    const all = [];
    await use(async (code, who, { opens = false } = {}) => {
      const players = [];
      for (const name of typeof who === "number" ? Array(who).fill("") : who)
        players.push(await Scripted.join(site, code, { name, opens: opens && !players.length }));
      all.push(...players);
      return players;
    });
    for (const player of all) player.drop();
  },
});

export function codeOf(page) {
  return /#\/room\/(\w+)/.exec(page.url())[1];
}

/** Opens a room from Friends, and gives its code. */
export async function openRoom(page, app = "./") {
  await page.goto(`${app}#/friends`);
  await page.getByRole("button", { name: "Open a room" }).click();
  await expect(page.getByRole("heading", { name: "Your room" })).toBeVisible();
  return codeOf(page);
}

/** Follows a room's link, to the lobby or to the game that is being played. */
export async function joinRoom(page, code, app = "./") {
  await page.goto(`${app}#/room/${code}`);
  await expect(page.getByRole("button", { name: "Menu" })).toBeVisible();
}

/** Has the host choose, as in `choose(host, "Race", "Market")`. A size of Rummy is "Short". */
export async function choose(host, way, mode) {
  await host.getByRole("radio", { name: way }).check();
  if (!mode) return;
  await host.locator(".chosen").click();
  const picker = host.getByRole("dialog", { name: "Mode" });
  const isRummy = /^(Market|Foresight|Short|Usual|Long)$/.test(mode);
  await picker.getByRole("radio", { name: isRummy ? "Dice Rummy" : "Set" }).check();
  await picker.getByRole("button", { name: new RegExp(`^${mode}\\b`) }).click();
  await expect(host.locator(".chosen")).toContainText(
    /Short|Usual|Long/.test(mode) ? "ranks" : mode,
  );
}

/** Has the host press Start, and waits out the countdown on their page and on `others`. */
export async function start(host, ...others) {
  await host.getByRole("button", { name: "Start" }).click();
  for (const page of [host, ...others])
    await page.locator("main[data-surface]:not(:has(.countdown))").waitFor();
}

/** Presses a button of the room's menu. */
export async function fromMenu(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog", { name: "Menu" }).getByRole("button", { name }).click();
}
