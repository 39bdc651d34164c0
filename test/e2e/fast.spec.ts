import { expect, test } from "./support/fixtures.ts";
import { button, dialog } from "./support/screen.ts";
import { storedRecords } from "./support/storage.ts";

test("a strict miss lands on the clock, and is in the Result", async ({ page, set }) => {
  await page.goto("#/modes/set");
  await page.getByRole("switch", { name: /^Strict/ }).tap();
  await expect.poll(async () => (await storedRecords(page)).settings?.strictSwitch).toBe(true);
  await page.reload();
  await page.getByRole("button", { name: /^Strict Junior/ }).tap();
  await expect(page).toHaveURL(/#\/set\/junior\/strict$/);

  await set.open("junior/strict", "S2");
  await set.pickWrongly();
  await expect(set.timer).toHaveText(/^0:[1-5]\d$/);
  await expect(page.getByText("+10 s")).toBeVisible();
  await expect(set.status).toContainText("10 seconds added.");
  await set.finish();
  await expect(set.result).toContainText("1 miss: +10 s");
  const clock = await page.locator("[role=timer]").textContent();
  await expect(set.result.locator(".score")).toHaveText(new RegExp(`^${clock}\\.\\d\\d$`));
});

test("cards show their keys, Escape clears, and N deals again", async ({ page, set }) => {
  await page.goto("#/settings");
  await page.getByRole("radio", { name: "Always" }).tap();
  await expect.poll(async () => (await storedRecords(page)).settings?.keyLabels).toBe("always");
  await set.resume("sprint", "S2", -1);
  await expect(set.cards.first()).toHaveAttribute("data-key", "Q");
  for (const key of "qa") await page.keyboard.press(key);
  await expect(set.selected).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(set.selected).toHaveCount(0);

  await set.takeSet();
  await button(set.result, "Share").press("Enter");
  await page.keyboard.press("n");
  await button(dialog(page, "Share this deal"), "Close").press("Enter");
  await expect(set.result).toBeVisible();
  await page.keyboard.press("n");
  await expect(set.reading("set")).toHaveText("0 sets");
});
