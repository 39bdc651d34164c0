import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const HOW_TO_GET_ONE = `The browser tests need Chromium, and found none. Do one of these:
  sudo apt-get install chromium        (Debian)
  npx playwright install chromium      (any system)
  CHROMIUM=/path/to/chrome npm test    (one that you have already)`;

function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Error(`CHROMIUM names no file: ${CHROMIUM}`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((dir) => join(dir, name)));
  const found = CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
  if (!found) throw new Error(HOW_TO_GET_ONE);
  return found;
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
