import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import { lightLaunchOptions, phone } from "./chromium.ts";
import { RummyPlayer } from "./rummy-player.ts";
import { SetPlayer } from "./set-player.ts";
import { serve } from "./site.ts";
import { knowTheGames } from "./veteran.ts";

export { expect };

export const test = base.extend({
  /** Where on its origin the app is served. */
  basePath: ["/", { option: true }],

  /** Whether the player has no history, and so gets guided games and each mode's rule. */
  newcomer: [false, { option: true }],

  /** A server for this test alone, so that the test can stop it. */
  site: async ({ basePath }, use) => {
    const site = await serve({ base: basePath });
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Readies a browser context, and fails the test on a page error or a request to elsewhere. */
  watch: async ({ site, newcomer }, use) => {
    const faults = [];
    await use(async (context) => {
      if (!newcomer) await knowTheGames(context);
      context.on("weberror", (error) => faults.push(`Page error: ${error.error().stack}`));
      context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        const isForeign = new URL(request.url()).origin !== new URL(site.url).origin;
        if (isForeign) faults.push(`Request to another origin: ${request.url()}`);
      });
    });
    expect(faults).toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    await watch(context);
    await use(context);
  },

  /** A blank page that shares no storage with `page`, as on another device. It is never offline. */
  elsewhere: async ({ browser, watch }, use) => {
    const context = await browser.newContext({ serviceWorkers: "block" });
    await watch(context);
    await use(await context.newPage());
    await context.close();
  },

  /** A browser whose storage outlives it. `open` gives its blank page; `close` quits it. */
  profile: async ({ baseURL, serviceWorkers, watch }, use) => {
    const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
    let context = null;
    const close = () => context?.close();
    async function open(options = lightLaunchOptions) {
      context = await chromium.launchPersistentContext(dir, {
        ...options,
        ...phone,
        baseURL,
        serviceWorkers,
      });
      await watch(context);
      return context.pages()[0];
    }
    await use({ open, close });
    await close();
    await rm(dir, { recursive: true, force: true, maxRetries: 5 });
  },

  set: ({ page }, use) => use(new SetPlayer(page)),
  rummy: ({ page }, use) => use(new RummyPlayer(page)),
});
