import { expect, it, vi } from "vitest";
import { refusal, requireActivation, usePage } from "./page.ts";

const page = usePage();

function load(display = "browser") {
  vi.stubGlobal("matchMedia", (query) => ({ matches: query === `(display-mode: ${display})` }));
  return import("../../src/platform/install.ts");
}

/** The browser offers its prompt, which can be shown once, and ends like this. */
function offer(outcome) {
  const event = Object.assign(new Event("beforeinstallprompt", { cancelable: true }), {
    shown: 0,
    async prompt() {
      requireActivation();
      if (outcome === "refused" || event.shown > 0) throw refusal("InvalidStateError");
      event.shown++;
      if (outcome === "accepted") page.window.dispatchEvent(new Event("appinstalled"));
      return { outcome };
    },
  });
  page.window.dispatchEvent(event);
  return event;
}

it("holds the prompt back until a tap, and knows when it was accepted", async () => {
  const { installed, promptToInstall } = await load();
  const event = offer("accepted");
  expect([event.defaultPrevented, event.shown, installed.value]).toEqual([true, 0, false]);
  expect([await page.tap(promptToInstall), event.shown, installed.value]).toEqual([true, 1, true]);
});

it.each(["dismissed", "refused"])("needs steps once %s, until another offer", async (outcome) => {
  const { installed, promptToInstall } = await load();
  offer(outcome);
  await page.tap(promptToInstall);
  expect([await page.tap(promptToInstall), installed.value]).toEqual([false, false]);
  offer("accepted");
  expect([await page.tap(promptToInstall), installed.value]).toEqual([true, true]);
});

it("needs steps where the browser has no prompt", async () => {
  expect(await page.tap((await load()).promptToInstall)).toBe(false);
});

it.each([
  ["standalone", undefined, true],
  ["browser", true, true],
  ["browser", false, false],
])("displayed as %s, where iOS says %s, is installed: %s", async (display, standalone, is) => {
  Object.assign(navigator, { standalone });
  expect((await load(display)).installed.value).toBe(is);
});
