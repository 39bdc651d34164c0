import { expect, test } from "./support/fixtures.ts";
import { button, dialog } from "./support/screen.ts";
import { storedRecords } from "./support/storage.ts";

test("a step is played with a slip, by touch and by keys, and its star is kept", async ({
  page,
  set,
}) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    window.flights = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      if (keyframes.transform) window.flights.push(this.closest(".step-card")?.className);
      return animate.call(this, keyframes, timing);
    };
  });
  await page.goto("#/modes/set");
  await button(page, /^Steps/).tap();
  await button(page, "Step 1: colour").tap();

  for (let turn = 0; turn < 3; turn++) {
    await expect(set.status).toContainText("Which card finishes this?");
    const row = await page.getByRole("img", { name: /^So far/ }).getAttribute("aria-label");
    const names = await set.names();
    await set.tap([names.find((name) => !row.includes(name))]);
    await expect(set.status).toContainText(/^Not a set\. Colour: two \w+, one /);
    await set.card(names.find((name) => row.includes(name))).press("Enter");
    await expect(set.status).toHaveText("Set!");
    await expect.poll(() => page.evaluate(() => window.flights.splice(0))).toContain("step-card");
    await page.clock.fastForward(1500);
  }
  await button(dialog(page, "You won a star!"), "Next").tap();
  await expect.poll(async () => Object.keys(await storedRecords(page)).join()).toContain("star:");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Step 2" })).toBeAttached();

  await page.goBack();
  await expect(button(page, "Step 1: colour, star won")).toBeVisible();
  await expect(button(page, "Step 2: colour")).toHaveAttribute("aria-current", "step");
  await page.goBack();
  await expect(button(page, /^Steps/)).toContainText("1 star");
});
