import { expect } from "@playwright/test";
import { choose, start } from "./rooms.ts";
import { SetPlayer } from "./set-player.ts";

const SPRINT_SETS = 10;

/** Races two seated pages through a whole Sprint. `halfWay` is done once the host has finished. */
export async function raceSprint(host, guest, halfWay = async () => {}) {
  await choose(host, "Race", "Sprint");
  await start(host, guest);
  for (const page of [host, guest]) {
    const player = new SetPlayer(page);
    await expect(player.cards.first()).toBeVisible();
    for (let sets = 0; sets < SPRINT_SETS; sets++) expect(await player.takeSet()).toBeDefined();
    if (page === host) await halfWay();
  }
  for (const page of [host, guest])
    await expect(page.getByRole("button", { name: "Rematch" })).toBeVisible();
}
