// One table in a room: a player's screen, and the moves of a scripted rival.
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { SHARED } from "../../../src/play/contest/shared.ts";
import { replay } from "../../../src/play/games/save.ts";
import { optionsOf } from "../../../src/play/rooms/places.ts";
import { SetPlayer } from "./set-player.ts";

export class TablePlayer extends SetPlayer {
  constructor(page) {
    super(page);
    this.seats = page.getByRole("group", { name: "Players" }).getByRole("img");
  }

  /** As in `expectSeats("Cat, 1 point", "Bird, 0 points")`. */
  expectSeats(...names) {
    return expect
      .poll(() => this.seats.evaluateAll((seats) => seats.map((seat) => seat.ariaLabel)))
      .toEqual(names);
  }
}

/**
 * Carries a page's socket to the command, whoever serves the page. While `isHeld` is set, only pings
 * get through to the page, until `release`. `site` is where its invitations lead.
 */
export async function relay(page, command, { site = undefined } = {}) {
  const held = [];
  const line = {
    isHeld: false,
    release() {
      line.isHeld = false;
      for (const pass of held.splice(0)) pass();
    },
  };
  await page.routeWebSocket(/\/rooms\//, (near) => {
    const far = new WebSocket(command.socketUrl(near.url().split("/").at(-1)));
    const isOpen = new Promise((resolve) => far.on("open", resolve));
    near.onMessage((text) => isOpen.then(() => far.send(text)));
    near.onClose(() => far.terminate());
    far.on("error", () => {});
    far.on("close", () => near.close());
    far.on("message", (text) => {
      const message = JSON.parse(text);
      const pass = () =>
        near.send(JSON.stringify(message.type === "welcome" ? { ...message, site } : message));
      if (line.isHeld && message.type !== "ping") held.push(pass);
      else pass();
    });
  });
  return line;
}

/** The table as a `Scripted` player has heard it. */
export async function tableOf({ room: { game }, heard }) {
  await SHARED.rules.load();
  const events = heard.filter((each) => each.type === "event" && each.game === game.number);
  const log = events.map(({ event }) => event);
  return replay({ options: optionsOf(game), seed: game.seed, log }).match.view();
}

/** Has a `Scripted` player take the first valid pick, and waits until it has counted. */
export async function takePick(player) {
  const { picks, found, latest } = await tableOf(player);
  const cards = picks[0].map((card) => card.getCardIndex());
  const [game, table] = [player.room.game.number, found.length];
  player.send({ type: "pick", game, table, cards, at: latest?.at ?? 0 });
  const finds = async () => (await tableOf(player)).found.length;
  await expect.poll(finds, { intervals: [20] }).toBe(table + 1);
}
