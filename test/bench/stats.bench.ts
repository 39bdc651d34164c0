import { setTimeout as sleep } from "node:timers/promises";
import { it } from "vitest";
import { manyResults } from "../e2e/support/past.ts";
import { DIST } from "../e2e/support/site.ts";
import { storeRecords } from "../e2e/support/storage.ts";
import {
  compare,
  host,
  throttle,
  timeToCards,
  whenPainted,
  withBrowser,
} from "./support/browser.ts";

const RESULTS = 20_000;

it(`opens the statistics and a game with ${RESULTS} results`, async () => {
  const app = await host(DIST);
  await withBrowser(async (newContext) => {
    const [empty, full] = [
      await newContext({ baseURL: app.url }),
      await newContext({ baseURL: app.url }),
    ];
    for (const [context, count] of [
      [empty, 0],
      [full, RESULTS],
    ]) {
      const page = await context.newPage();
      await storeRecords(page, manyResults(count));
      await page.goto("#/set/classic");
      await page.evaluate(() => navigator.serviceWorker.ready);
      await page.close();
    }

    await compare(
      "From a tap on Stats to its charts",
      { [`${RESULTS} results`]: () => openStats(full) },
      { runs: 7 },
    );

    await compare("Start to a resumed game", {
      "no results": () => timeToCards(empty, `${app.url}#/set/classic`),
      [`${RESULTS} results`]: () => timeToCards(full, `${app.url}#/set/classic`),
    });
  });
  app.stop();
});

async function openStats(context) {
  const page = await context.newPage();
  await page.goto("#/");
  const link = page.getByRole("link", { name: "Stats" });
  await link.waitFor();
  await sleep(1000);
  await throttle(page);
  await page.evaluate(whenPainted, '[role="img"].chart');
  const time = await link.evaluate(async (element) => {
    const start = performance.now();
    element.click();
    return Math.round((await window.painted) - start);
  });
  // The worker's refresh is left to finish, so that it does not slow the next run.
  await sleep(3000);
  await page.close();
  return time;
}
