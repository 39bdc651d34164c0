// Scripted players who play a room's games to the end, at once.
import { expect } from "@playwright/test";
import { loadRules } from "../../../src/play/games/list.ts";
import { replay } from "../../../src/play/games/save.ts";
import { optionsOf } from "../../../src/play/rooms/places.ts";
import { indexesOf } from "../../engine/helpers.ts";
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

/** Has these players take the sets at one table in turn, until `count` more are taken or it is over. */
export async function takeInTurn(players, count = Infinity) {
  await loadRules();
  const [first] = players;
  const { game } = first.room;
  const heard = (player) =>
    player.heard.flatMap((said) =>
      said.type === "event" && said.game === game.number ? said.event : [],
    );
  for (let n = 0; n < count; n++) {
    const log = heard(first);
    const { picks, found } = replay({
      options: optionsOf(game),
      seed: game.seed,
      log,
    }).match.view();
    if (first.room.game.isOver || picks.length === 0) return;
    const pick = { table: found.length, cards: indexesOf(picks[0]), at: (log.at(-1)?.at ?? 0) + 1 };
    players[n % players.length].send({ type: "pick", game: game.number, ...pick });
    await expect.poll(() => heard(first).length, { intervals: [20] }).toBeGreaterThan(log.length);
  }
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
