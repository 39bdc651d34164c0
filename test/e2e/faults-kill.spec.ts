import { expect } from "./support/fixtures.ts";
import { onScreen, test } from "./support/kill.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button } from "./support/screen.ts";
import { firstSet, SetPlayer } from "./support/set-player.ts";
import { endedGames } from "./support/storage.ts";

test("Set keeps a move, and later its one result, through a kill", async ({ victim }) => {
  let set = new SetPlayer(await victim.open());
  async function takeSetAndKill() {
    const seen = await victim.killAfter(set, async () => set.tap(firstSet(await set.names())));
    set = new SetPlayer(await victim.open());
    await set.page.goto("#/set/classic");
    await expect.poll(() => onScreen(set)).toEqual(seen);
  }

  await set.resume("classic", "S2", -2);
  const sets = Number.parseInt(await set.reading("set").textContent(), 10);
  await takeSetAndKill();
  await expect(set.reading("set")).toHaveText(`${sets + 1} sets`);

  await takeSetAndKill();
  await expect(set.result).toBeVisible();
  expect(await endedGames(set.page)).toMatchObject([{ seed: "S2", finished: true }]);
});

test("Rummy keeps a roll, and the one result of Play out, through a kill", async ({ victim }) => {
  let rummy = new RummyPlayer(await victim.open());
  await rummy.open(3, "S3");
  const seen = await victim.killAfter(rummy, () => rummy.button("Roll").tap());

  rummy = new RummyPlayer(await victim.open());
  await rummy.visit("#/rummy");
  await expect.poll(() => onScreen(rummy)).toEqual(seen);
  await rummy.playOut();
  await victim.killAfter(rummy, () => button(rummy.lastChance, "Play out anyway").tap());

  rummy = new RummyPlayer(await victim.open());
  await rummy.page.goto("#/rummy");
  await expect(rummy.result).toContainText("13 rounds");
  expect(await endedGames(rummy.page)).toMatchObject([
    { tally: { rounds: 13 }, log: ["roll", "playOut"] },
  ]);
});
