import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { button } from "../e2e/support/screen.ts";
import { SetPlayer } from "../e2e/support/set-player.ts";
import { DIST } from "../e2e/support/site.ts";
import { setVisibility } from "../e2e/support/time.ts";
import { host, withBrowser } from "./support/browser.ts";

const IDLE_SECONDS = 10;
const MOST_GROWTH = 1.1;

async function withGame(work) {
  const app = await host(DIST);
  await withBrowser(async (newContext) => {
    const page = await (await newContext()).newPage();
    await page.goto(`${app.url}#/set/junior`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const metrics = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };
    await work({ page, devtools, metrics, url: app.url });
  });
  app.stop();
}

it("keeps memory and nodes flat over 50 games", () =>
  withGame(async ({ page, devtools, metrics, url }) => {
    const [set, rummy] = [new SetPlayer(page), new RummyPlayer(page)];
    const rows = {};
    for (let games = 2; games <= 50; games += 2) {
      await page.goto(`${url}#/set/junior?deal=G${games}`);
      await set.cards.nth(8).waitFor();
      await set.finish();
      await page.goto(`${url}#/rummy?ranks=4&deal=G${games}`);
      await rummy.cards.nth(6).waitFor();
      while (!(await rummy.result.isVisible())) {
        const actions = page.getByRole("button", {
          name: /^(Go out|Roll|Play out)( anyway)?$/,
        });
        const names = await actions.allTextContents();
        const choices = ["Play out anyway", "Roll anyway", "Go out", "Play out", "Roll"];
        await rummy.press(
          button(
            page,
            choices.find((name) => names.includes(name)),
          ),
        );
        await sleep(320);
      }
      await page.goto(`${url}#/`);
      if (games % 10 > 0) continue;
      await sleep(500);
      await devtools.send("HeapProfiler.collectGarbage");
      const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics();
      rows[`${games} games`] = {
        "heap, kB": Math.round(JSHeapUsedSize / 1000),
        nodes: Nodes,
        listeners: JSEventListeners,
      };
    }
    console.log("On Home, after a collection");
    console.table(rows);
    // The first games also load and compile code.
    const [early, late] = [rows["20 games"], rows["50 games"]];
    for (const name of Object.keys(early))
      expect.soft(late[name], name).toBeLessThanOrEqual(MOST_GROWTH * early[name]);
  }));

it("measures the work done while nobody plays", () =>
  withGame(async ({ page, metrics }) => {
    async function idle() {
      await sleep(2000);
      const before = await metrics();
      await sleep(IDLE_SECONDS * 1000);
      const after = await metrics();
      const spent = (name) => Number((1000 * (after[name] - before[name])).toFixed(1));
      return {
        "script, ms": spent("ScriptDuration"),
        layouts: after.LayoutCount - before.LayoutCount,
      };
    }
    const rows = { running: await idle() };
    await button(page, "Pause").tap();
    rows.paused = await idle();
    await button(page, "Resume").tap();
    await setVisibility(page, "hidden");
    rows.hidden = await idle();
    console.log(`A game of Set left alone for ${IDLE_SECONDS} s`);
    console.table(rows);
  }));
