import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const HOW_TO_GET_ONE = `The browser tests need Chromium, and found none. Do one of these:
  sudo apt-get install chromium chromium-headless-shell   (Debian)
  npx playwright install chromium                         (any system)
  CHROMIUM=/path/to/chrome npm test                       (one that you have already)`;

const { CHROMIUM, PATH = "" } = process.env;

function onPath(names) {
  return names.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
}

function findChromium() {
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM names no file: ${CHROMIUM}`);
  const found = CHROMIUM || [...onPath(NAMES), chromium.executablePath()].find(existsSync);
  if (!found) throw new Error(HOW_TO_GET_ONE);
  return found;
}

/** The whole browser, with its profiles, permissions and installing. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

const shell = CHROMIUM ? undefined : onPath(["chromium-headless-shell"]).find(existsSync);

/** The same engine with no window around each page, if it is there: a window costs more than most tests. */
export const lightLaunchOptions = {
  ...launchOptions,
  executablePath: shell ?? launchOptions.executablePath,
};

/** Too little memory to fill in a page's pixels, which saves work where no test looks at them. */
export const unpaintedLaunchOptions = {
  ...lightLaunchOptions,
  args: [...launchOptions.args, "--force-gpu-mem-available-mb=1"],
};

export const phone = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
};
