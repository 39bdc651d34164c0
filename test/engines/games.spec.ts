import { releaseOf } from "../e2e/support/releases.ts";
import { eventually, expect, test } from "./support/fixtures.ts";

/** The front page leads back to the table that the app was closed on. */
async function reopen(app) {
  await app.open("");
  await app.get("button", "Resume").tap();
}

async function continueFromHome(app, game) {
  await app.open("#/help");
  await app.get("heading", "How to play").waitUntilShown();
  await app.open("");
  await app.get("region", game).get("button", "Continue").tap();
}

test("Set resumes mid-game and plays to its Result", async ({ app, set }) => {
  await set.open("#/set/classic?deal=S2");
  await set.takeSet();
  await set.takeSet();
  const pair = (await set.names()).slice(3, 5);
  await set.select(pair);
  await app.photograph("set");
  const table = await set.look();

  await reopen(app);
  await eventually(() => set.look()).toEqual(table);

  await set.tap(pair);
  const sets = 2 + (await set.finish());
  await set.result.get("button", "More figures").tap();
  await set.result.waitForText(`${sets} sets`);
  await app.photograph("set-result");
});

test("Rummy resumes mid-game and plays to its Result", async ({ app, rummy }) => {
  await rummy.open("#/rummy?ranks=13&deal=S37");
  await rummy.roll(4);
  const beforeMeld = await rummy.names();
  await rummy.meld(["4 of hearts", "5 of hearts", "6 of hearts"]);
  await rummy.select(["2 of clubs", "8 of spades"]);
  await app.photograph("rummy");
  const hand = await rummy.look();

  await continueFromHome(app, "Dice Rummy");
  await eventually(() => rummy.look()).toEqual(hand);

  await app.get("button", "Undo").tap();
  await eventually(() => rummy.names()).toEqual(beforeMeld);
  await rummy.finish();
  // As many rounds as this deal takes in Chromium.
  await rummy.result.waitForText(/\b8 rounds/);
  await app.photograph("rummy-result");
});

test("with the server stopped, games resume and new screens open", async ({
  app,
  site,
  set,
  rummy,
}) => {
  await app.open("#/");
  await app.get("status").waitForText("Ready to play offline");
  await app.photograph("home");
  await set.open("#/set/classic?deal=S2");
  await set.takeSet();
  const table = await set.look();

  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();

  await reopen(app);
  await eventually(() => set.look()).toEqual(table);
  expect(await set.takeSet()).toBe(true);

  // None of these was opened while the server ran.
  await rummy.open("#/rummy?ranks=3&deal=S3");
  await rummy.finish();
  await rummy.result.waitForText(/\b1 round\b/);
  await app.open("#/help");
  await app.get("heading", "How to play").waitUntilShown();
  await app.photograph("help");
  await app.open("#/settings");
  await app.get("heading", "Settings").waitUntilShown();
  await app.photograph("settings");
});

test("an update is offered mid-game, and the game goes on in it offline", async ({
  app,
  site,
  set,
  tab,
}) => {
  await app.open("#/");
  await app.get("status").waitForText("Ready to play offline");
  await set.open("#/set/classic?deal=S2");
  await set.takeSet();
  const table = await set.look();

  await site.release();
  await tab.evaluate(() => void dispatchEvent(new Event("online")));
  await app.get("button", "Update").waitUntilShown();
  await site.stop();
  await app.get("button", "Update").tap();
  await eventually(() => releaseOf(tab)).toBe("next");
  await eventually(() => set.look()).toEqual(table);
});
