/** Stops time, so that only `page.clock.runFor` moves it. Call it before opening the app. */
export async function freezeTime(page) {
  await page.clock.install({ time: "2030-01-01T11:00:00" });
  await page.clock.pauseAt("2030-01-01T12:00:00");
}

/** Playwright keeps every page visible, so leaving the app has to be acted out. */
export function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    Object.defineProperty(document, "hidden", { value: value === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}
