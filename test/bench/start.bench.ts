import { fileURLToPath } from "node:url";
import { it } from "vitest";
import { bytesBeforeCards, precachedBytes } from "../e2e/support/bytes.ts";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { SetPlayer } from "../e2e/support/set-player.ts";
import { DIST } from "../e2e/support/site.ts";
import { CARD, compare, host, timeToCards, withBrowser, withProfile } from "./support/browser.ts";

const FLOOR = fileURLToPath(new URL("floor", import.meta.url));
const GAMES = ["#/set/classic", "#/rummy"];

it("times a first visit", async () => {
  const [floor, app] = [await host(FLOOR), await host(DIST)];
  await withBrowser(async (newContext) => {
    const visit = (url) => async () => {
      const context = await newContext();
      const time = await timeToCards(context, url, { network: true });
      await context.close();
      return time;
    };
    const games = GAMES.map((address) => [address, visit(app.url + address)]);
    await compare("First visit, time to cards", {
      floor: visit(floor.url),
      ...Object.fromEntries(games),
    });

    const bytes = { precached: await precachedBytes() };
    for (const address of GAMES) {
      bytes[`before the cards of ${address}`] = await bytesBeforeCards(
        await (await newContext()).newPage(),
        app.url + address,
      );
    }
    console.log("Gzipped bytes");
    console.table(bytes);
  });
  for (const site of [floor, app]) site.stop();
});

it("times an offline start", async () => {
  const [floor, app] = [await host(FLOOR), await host(DIST)];
  await withProfile(async (context) => {
    const page = await context.newPage();
    await page.goto(floor.url);
    await page.evaluate(() =>
      navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready),
    );

    await page.goto(`${app.url}#/set/classic?deal=BENCH`);
    await page.locator(CARD).first().waitFor();
    for (let sets = 0; sets < 12; sets++) await new SetPlayer(page).takeSet();
    await page.goto(`${app.url}#/rummy?deal=BENCH`);
    await new RummyPlayer(page).roll(6);
    await page.goto(app.url);
    await page.getByText("Ready to play offline").waitFor();
    await page.close();
    for (const site of [floor, app]) site.stop();

    const start = (url) => () => timeToCards(context, url);
    const games = GAMES.map((address) => [address, start(app.url + address)]);
    await compare("Offline start, time to a resumed game", {
      floor: start(floor.url),
      ...Object.fromEntries(games),
    });
  });
});
