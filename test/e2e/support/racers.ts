// Scripted players who start a room's games, and race through them at once.
import { expect } from "@playwright/test";
import { loadRules } from "../../../src/play/games/list.ts";
import { advance, logOf, start, stateOf } from "../../play/support/games.ts";

/** Sends a racer's whole game, or its first `moves`, with `pace` ms between them. */
export async function runRace(player, { pace = 10, moves = Infinity } = {}) {
  await loadRules();
  const { number, choice, seed } = player.room.game;
  const session = start(choice.options, seed);
  for (let i = 0; i < moves && !stateOf(session).result; i++) advance(session);
  const events = logOf(session).map((event, i) => ({ ...event, at: pace * (i + 1) }));
  player.send({ type: "moves", game: number, from: 0, events });
}

/** Has a scripted host start a game, and waits until `page` is past the countdown. */
export async function deal(host, choice, page) {
  const played = host.room.game?.number ?? 0;
  host.send({ type: "choose", choice });
  host.send({ type: "start" });
  await expect.poll(() => host.room.game?.number).toBe(played + 1);
  await expect(page.getByRole("group", { name: /^(Table|Hand)$/ })).toBeVisible();
}

export const atTable = (mode) => ({ way: "table", mode });
export const raceOf = (options) => ({ way: "race", options });
