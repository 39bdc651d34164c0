import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { lightLaunchOptions, phone } from "./chromium.ts";
import { test as base, expect } from "./fixtures.ts";

export const KILL_AFTER_MS = 100;
/** The status line says so at once, where the Result may wait for its code. */
export const GAME_OVER = "The game is over.";

/** The cards, the figures above them, any points and whether the game is over, all read at one instant. */
export function onScreen({ page, cards }) {
  return cards
    .or(page.getByText(/^\d+ (sets?|rounds?|in deck)$/).and(page.locator("header *")))
    .or(page.getByRole("group", { name: "Players", exact: true }).getByRole("button"))
    .or(page.getByText(GAME_OVER, { exact: true }))
    .evaluateAll((parts) => parts.map((part) => part.ariaLabel ?? part.textContent));
}

/** Makes a move, and waits until it shows. `move` must end with the tap that makes it. */
export async function watchMove(player, move) {
  const before = await onScreen(player);
  await move();
  const tappedAt = performance.now();
  await expect.poll(() => onScreen(player), { intervals: [5] }).not.toEqual(before);
  // A tap's frame changes only the cards. The figures and the status follow in the next.
  await player.page.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
  return { seen: await onScreen(player), tappedAt };
}

/** Runs in the page. Opening counts too, since the app reconnects when storage is slow to answer. */
function countWrites() {
  window.writesUnderWay = 0;
  function count(work, ends) {
    writesUnderWay++;
    for (const end of ends) work.addEventListener(end, () => writesUnderWay--);
    return work;
  }
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...args) {
    return count(open.apply(this, args), ["success", "error"]);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const started = transaction.apply(this, args);
    return started.mode === "readwrite" ? count(started, ["complete", "abort"]) : started;
  };
}

/** Playwright starts a browser in a process group of its own, which a negative id names. */
function withChildren(pid) {
  if (process.platform === "win32") return pid;
  return -Number(execFileSync("ps", ["-o", "pgid=", "-p", String(pid)], { encoding: "utf8" }));
}

/** A Chromium whose profile outlives it, and which gets no chance to tidy up. */
class Victim {
  constructor(settings) {
    Object.assign(this, settings);
  }

  async open(options = lightLaunchOptions) {
    const { dir, baseURL, serviceWorkers } = this;
    this.context = await chromium.launchPersistentContext(dir, {
      ...options,
      ...phone,
      baseURL,
      serviceWorkers,
    });
    await this.watch(this.context);
    await this.context.addInitScript(countWrites);
    const devtools = await this.context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    this.target = withChildren(processInfo.find(({ type }) => type === "browser").id);
    return this.context.pages()[0];
  }

  /**
   * Kills the browser once a move shows and no write is under way, and returns what was on screen.
   * A slow machine gets the time that it needs, but a save that the app puts off is lost.
   */
  async killAfter(player, move) {
    const { seen } = await watchMove(player, move);
    const writes = () => player.page.evaluate(() => writesUnderWay);
    await expect.poll(writes, { intervals: [5] }).toBe(0);
    await this.killNow();
    return seen;
  }

  /** Returns how long after the tap the signal was sent, which a busy machine can stretch. */
  async kill(tappedAt) {
    await sleep(Math.max(0, tappedAt + KILL_AFTER_MS - performance.now()));
    const delay = performance.now() - tappedAt;
    await this.killNow();
    return delay;
  }

  async killNow() {
    const gone = this.context.waitForEvent("close");
    process.kill(this.target, "SIGKILL");
    await gone;
  }
}

export const test = base.extend({
  victim: async ({ baseURL, serviceWorkers, watch }, use) => {
    const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
    const victim = new Victim({ dir, baseURL, serviceWorkers, watch });
    await use(victim);
    await victim.context?.close();
    await rm(victim.dir, { recursive: true, force: true, maxRetries: 5 });
  },
});
