import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { turnIntoNextRelease } from "../../e2e/support/releases.ts";
import { DIST, serve } from "../../e2e/support/site.ts";
import { copyWithErrorLog, takeErrorsInPage } from "./errors.ts";
import { launchFirefox } from "./firefox.ts";
import { RummyPlayer, SetPlayer } from "./players.ts";
import { eventually, Part } from "./screen.ts";
import { launchWebKit } from "./webkit.ts";

export { eventually, expect };

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };
const PHONE = { width: 390, height: 844 };

/** The whole page. */
class App extends Part {
  constructor(tab, url) {
    super(tab);
    this.url = url;
  }

  /**
   * Loads an address by way of a blank page, so that nothing is left over in memory. Unlike a
   * reload, this freezes the old page in WebKit's back-forward cache, with any locks that it holds.
   */
  async open(address) {
    expect(await this.takeErrors(), "page errors").toEqual([]);
    await this.tab.goto("about:blank");
    await this.tab.goto(this.url + address);
  }

  takeErrors() {
    return this.tab.evaluate(takeErrorsInPage);
  }

  /** Saves the screen in the results folder as ENGINE-NAME.png, once it has stopped moving. */
  async photograph(name) {
    const isMoving = () => document.getAnimations().some((each) => each.playState === "running");
    await eventually(() => this.tab.evaluate(isMoving), "animations end").toBe(false);
    const { project } = test.info();
    const file = join(project.outputDir, `${project.name}-${name}.png`);
    await writeFile(file, await this.tab.screenshot());
  }
}

export const test = base.extend({
  /** A folder for the browser's profile and the served build. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  scratch: async ({}, use) => {
    const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
    await use(dir);
    await rm(dir, { recursive: true, force: true, maxRetries: 5 });
  },

  site: async ({ scratch }, use) => {
    const dir = join(scratch, "site");
    await copyWithErrorLog(DIST, dir);
    const site = await serve({ dir });
    await use({ ...site, dir, release: () => turnIntoNextRelease(dir) });
    await site.stop();
  },

  /** A browser that has never seen the app. */
  tab: async ({ scratch: home }, use, { project, annotations }) => {
    const env = { ...process.env, HOME: home };
    const tab = await LAUNCHERS[project.name]({ home, env, viewport: PHONE });
    annotations.push({ type: "browser", description: tab.version });
    await use(tab);
    await tab.close();
  },

  /** Fails the test on a page error. */
  app: async ({ site, tab }, use) => {
    const app = new App(tab, site.url);
    await use(app);
    expect(await app.takeErrors(), "page errors").toEqual([]);
  },

  set: ({ app }, use) => use(new SetPlayer(app)),
  rummy: ({ app }, use) => use(new RummyPlayer(app)),
});
