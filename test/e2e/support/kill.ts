import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "./chromium.ts";
import { test as base, expect } from "./fixtures.ts";

export const KILL_AFTER_MS = 100;

/** The cards, the figures above them and whether the game is over, all read at one instant. */
export function onScreen({ page, cards }) {
  return cards
    .or(page.getByText(/^\d+ (sets?|rounds?|in deck)$/).and(page.locator("header *")))
    .or(page.getByRole("button", { name: "Result", exact: true }))
    .evaluateAll((parts) => parts.map((part) => part.ariaLabel ?? part.textContent));
}

/** Makes a move, and waits until it shows. `move` must end with the tap that makes it. */
export async function watchMove(player, move) {
  const before = await onScreen(player);
  await move();
  const tappedAt = performance.now();
  let seen = before;
  async function look() {
    seen = await onScreen(player);
    return seen;
  }
  await expect.poll(look, { intervals: [5] }).not.toEqual(before);
  return { seen, tappedAt };
}

/** A Chromium whose profile outlives it, and which gets no chance to tidy up. */
class Victim {
  constructor(dir, baseURL, watch) {
    Object.assign(this, { dir, baseURL, watch });
  }

  async open() {
    const { dir, baseURL } = this;
    this.context = await chromium.launchPersistentContext(dir, {
      ...launchOptions,
      ...phone,
      baseURL,
    });
    this.watch(this.context);
    const devtools = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    this.pid = processInfo.find(({ type }) => type === "browser").id;
    return this.context.pages()[0];
  }

  /** Kills the browser just after a move, and returns what was on screen. */
  async killAfter(player, move) {
    const { seen, tappedAt } = await watchMove(player, move);
    await this.kill(tappedAt);
    return seen;
  }

  /** Returns how long after the tap the signal was sent, which a busy machine can stretch. */
  async kill(tappedAt) {
    await sleep(Math.max(0, tappedAt + KILL_AFTER_MS - performance.now()));
    const gone = this.context.waitForEvent("close");
    const delay = performance.now() - tappedAt;
    // Playwright makes the browser lead a process group, so this takes its children with it.
    process.kill(process.platform === "win32" ? this.pid : -this.pid, "SIGKILL");
    await gone;
    return delay;
  }
}

export const test = base.extend({
  victim: async ({ baseURL, watch }, use) => {
    const victim = new Victim(await mkdtemp(join(tmpdir(), "sets-and-runs-")), baseURL, watch);
    await use(victim);
    await victim.context?.close();
    await rm(victim.dir, { recursive: true, force: true, maxRetries: 5 });
  },
});
