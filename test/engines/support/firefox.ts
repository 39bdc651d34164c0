import { execFileSync } from "node:child_process";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

/** Firefox over WebDriver BiDi, played by touch. */
export async function launchFirefox({ home, env, viewport }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr"]).toString().trim(),
    userDataDir: join(home, "profile"),
    env,
    defaultViewport: viewport,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    tap: (x, y) => page.touchscreen.tap(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
