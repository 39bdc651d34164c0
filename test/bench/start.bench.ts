import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { precachedBytes } from "../e2e/support/bytes.ts";
import { startCommand } from "../e2e/support/command.ts";
import { SetPlayer } from "../e2e/support/set-player.ts";
import { Phone } from "../server/phone.ts";
import { BUILDS, compare, host, throttle, withBrowser, withProfileIn } from "./support/browser.ts";
import { withSlowSockets } from "./support/slow-sockets.ts";

const FLOOR = fileURLToPath(new URL("floor", import.meta.url));
const ROOM = "K7M4QX";
/** The starts that are far from their limits need fewer runs. */
const [MANY, FEW] = [9, 3].map((runs) => ({ runs: Number(process.env.RUNS ?? runs) }));

/** Runs in the page: presses the `nth` control with one of these names as soon as it is there. */
function pressWhenThere({ names, nth = 0 }) {
  const observer = new MutationObserver(() => {
    const button = [...document.querySelectorAll("button, a")].filter((each) =>
      names.includes(each.textContent.trim()),
    )[nth];
    if (!button) return;
    observer.disconnect();
    // Nobody can press it before it has been painted.
    requestAnimationFrame(() =>
      setTimeout(() => {
        window.pressedAt = performance.now();
        button.click();
      }),
    );
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Runs in the page: the end of the first frame with the cards, the bytes fetched by then, and whether it has Skip. */
function whenDealt({ cards = 12, selector = '[role="group"] button' }) {
  window.dealt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll(selector).length < cards) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          const ms = performance.now();
          const bytes = performance
            .getEntries()
            .reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0);
          const sincePress = ms - (window.pressedAt ?? ms);
          const guided = Number(!!document.querySelector(".frame > header > .button.quiet"));
          resolve({ ms, kB: bytes / 1000, "ms after the press": sincePress, guided });
        };
        port2.postMessage(null);
      });
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

async function timeToCards(context, url, way, throttling) {
  const page = await context.newPage();
  await page.addInitScript(pressWhenThere, way);
  await page.addInitScript(whenDealt, way);
  // A new tab is busy for a moment, which is no part of loading a page into it.
  await sleep(500);
  await throttle(page, throttling);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.dealt);
}

function hostAll() {
  const dirs = Object.entries({ floor: FLOOR, ...BUILDS });
  return Promise.all(dirs.map(async ([name, dir]) => ({ name, ...(await host(dir)) })));
}

const forEachSite = (sites, measure) =>
  Object.fromEntries(sites.map((site) => [site.name, () => measure(site)]));

const without = (sites, ...names) => sites.filter(({ name }) => !names.includes(name));

/** Prints a figure beside its limit, and fails the benchmark if it is over. */
function hold(name, figure, limit) {
  console.log(`${name}: ${figure.toFixed(2)}, at most ${limit}`);
  expect.soft(figure, name).toBeLessThanOrEqual(limit);
}

describe("a first visit", () => {
  let sites = [];
  beforeAll(async () => {
    sites = await hostAll();
  });
  afterAll(() => {
    for (const site of sites) site.stop();
  });

  const compareVisits = (title, visited, { locale = "en-GB", ...way }, runs) =>
    withBrowser((newContext) => {
      async function visit({ url }) {
        const context = await newContext({ locale });
        const figures = await timeToCards(context, url, way, { network: true });
        await context.close();
        return figures;
      }
      return compare(`${title}: Home, Play, cards`, forEachSite(visited, visit), runs);
    });

  it("to Set", async () => {
    const { now, floor } = await compareVisits("First visit", sites, { names: ["Play"] }, MANY);
    expect(now.guided).toBe(1);
    hold("First visit ÷ the floor", now.ms / floor.ms, 2.3);
    hold("Gzipped kB before the cards", now.kB, 68);
    hold("Gzipped kB kept offline", (await precachedBytes()) / 1000, 550);
  });

  it("to Rummy", async () => {
    const way = { names: ["Play"], nth: 1, cards: 7 };
    const visited = without(sites, "floor");
    const { now, c8caa57 } = await compareVisits("Rummy's first visit", visited, way, FEW);
    expect(now.guided).toBe(1);
    hold("Rummy's first visit ÷ c8caa57", now.ms / c8caa57.ms, 1);
  });

  it("in French", async () => {
    const way = { names: ["Jouer"], locale: "fr-FR" };
    // The first release has only English.
    const visited = without(sites, "floor", "508972f");
    const { now, c8caa57 } = await compareVisits("First visit in French", visited, way, FEW);
    expect(now.guided).toBe(1);
    hold("First visit in French ÷ c8caa57", now.ms / c8caa57.ms, 1);
  });

  it("by a room's link", async () => {
    const command = await startCommand();
    onTestFinished(command.stop);
    const line = await withSlowSockets(command.port);
    onTestFinished(line.stop);
    await new Phone(command.url, ROOM).hello({ opens: true });

    const rows = await withBrowser(
      (newContext) => {
        const visit = (url, way, locale) => async () => {
          const context = await newContext({ locale });
          const { ms, kB } = await timeToCards(context, url, way, { network: true });
          await context.close();
          return { ms, kB };
        };
        // As a friend has it: by a name, so that the files are gzipped and the lobby has its QR.
        const link = `${line.url.replace("127.0.0.1", "sets.test")}#/room/${ROOM}`;
        const seat = { names: [], selector: ".members button", cards: 1 };
        const visits = {
          floor: visit(sites[0].url, { names: ["Play"] }, "en-GB"),
          English: visit(link, seat, "en-GB"),
          French: visit(link, seat, "fr-FR"),
        };
        return compare("First visit by a room's link, to the seat", visits, MANY);
      },
      ["--host-resolver-rules=MAP sets.test 127.0.0.1"],
    );
    for (const language of ["English", "French"])
      hold(`To a seat in ${language} ÷ the floor`, rows[language].ms / rows.floor.ms, 3.5);
  });
});

/** Leaves a site ready to start offline, on the table of a game of Classic half played. */
async function install(page, { name, url }) {
  await page.goto(url);
  if (name === "floor")
    return page.evaluate(() =>
      navigator.serviceWorker.register("sw.js").then(() => navigator.serviceWorker.ready),
    );
  await page.getByText("Ready to play offline").waitFor();
  await page.goto(`${url}#/set/classic?deal=BENCH`);
  const player = new SetPlayer(page);
  await player.cards.first().waitFor();
  for (let sets = 0; sets < 12; sets++) {
    await sleep(450);
    await player.takeSet();
  }
  await sleep(450);
}

describe("an offline start, in a new browser", () => {
  let sites = [];
  let profile = "";
  beforeAll(async () => {
    sites = await hostAll();
    profile = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
    await withProfileIn(profile, async (context) => {
      for (const site of sites) await install(await context.newPage(), site);
    });
    for (const site of sites) site.stop();
  }, 180_000);
  afterAll(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));

  it("closed on the table", async () => {
    const way = { names: ["Continue", "Resume"] };
    const start = ({ url }) => withProfileIn(profile, (context) => timeToCards(context, url, way));
    const title = "Offline start: Continue or Resume, cards";
    const rows = await compare(title, forEachSite(sites, start), MANY);
    expect(rows.now.guided).toBe(0);
    hold("Offline start ÷ 508972f", rows.now.ms / rows["508972f"].ms, 1);
  });

  it("closed on Home", async () => {
    const way = { names: ["Continue"] };
    async function start({ url }) {
      await withProfileIn(profile, (context) => leaveTable(context, url));
      return withProfileIn(profile, (context) => timeToCards(context, url, way));
    }
    const title = "Home to Continue: Home, Continue, cards";
    const { now, c8caa57 } = await compare(
      title,
      forEachSite(without(sites, "floor"), start),
      MANY,
    );
    expect(now.guided).toBe(0);
    hold("Home to Continue ÷ c8caa57", now.ms / c8caa57.ms, 1);
  });
});

async function leaveTable(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}#/set/classic`);
  await page.locator('[role="group"] button').first().waitFor();
  await page.goto(`${url}#/`);
  await page.getByText("Continue").first().waitFor();
  // Time enough to note that the table was left.
  await sleep(200);
}
