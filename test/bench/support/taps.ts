// Playing at a person's pace, and timing each tap as the browser reports it.
import { setTimeout as sleep } from "node:timers/promises";
import { firstSet, SetPlayer } from "../../e2e/support/set-player.ts";
import { CARD, percentile, throttle } from "./browser.ts";

/** A quick player's pace. Without it, taps would queue up behind each other. */
const BETWEEN_TAPS_MS = 200;
/** A control that a tap has changed ignores the next for this long. */
const GUARD_MS = 400;
/** The browser reports nothing faster, so such taps count as this. */
const THRESHOLD_MS = 16;

function watchTaps(durationThreshold) {
  const longest = new Map();
  const [since, before] = [performance.now(), performance.interactionCount];
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration, startTime } of list.getEntries()) {
      if (id && startTime > since) longest.set(id, Math.max(longest.get(id) ?? 0, duration));
    }
  }).observe({ type: "event", durationThreshold });
  window.tapTimes = () => {
    const unreported = performance.interactionCount - before - longest.size;
    return [...longest.values(), ...Array(unreported).fill(durationThreshold)];
  };
}

/** Taps at a person's pace. Boxes are read between taps, never during one. */
export async function tap(player, name) {
  const box = await player.page.evaluate((name) => {
    const button = [...document.querySelectorAll("button")].find(
      (each) => (each.ariaLabel ?? each.textContent) === name,
    );
    button.scrollIntoView({ block: "nearest" });
    return button.getBoundingClientRect().toJSON();
  }, name);
  await sleep(BETWEEN_TAPS_MS / 2);
  await player.touch(box);
  await sleep(name.startsWith("Roll") ? GUARD_MS : BETWEEN_TAPS_MS / 2);
}

export async function playClassic(page, start, sets = Infinity) {
  const set = new SetPlayer(page);
  await start();
  for (let n = 0; n < sets; n++) {
    const cards = firstSet(await set.names());
    if (!cards) return;
    for (const name of cards) await tap(set, name);
    await sleep(GUARD_MS);
  }
}

/** Plays a game of an installed app. `start` runs once it is throttled, and `end` gives the figures. */
export async function measure(newContext, url, play, { start, end }, prepare = undefined) {
  const context = await newContext();
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await prepare?.(page);
  await page.locator(CARD).first().waitFor();
  await play(page, async () => {
    await throttle(page);
    await start(page);
  });
  await sleep(1000);
  const figures = await end(page);
  await context.close();
  return figures;
}

export const TAPS = {
  start: (page) => page.evaluate(watchTaps, THRESHOLD_MS),
  end: (page) => page.evaluate(() => window.tapTimes()),
};

export function summarise(times) {
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { mean, p95: percentile(times, 0.95), taps: times.length };
}

export function rounded(figures, digits) {
  return Object.fromEntries(
    Object.entries(figures).map(([key, n]) => [key, Number(n.toFixed(digits))]),
  );
}
