import { lightLaunchOptions } from "./support/chromium.ts";
import { scan } from "./support/qr.ts";
import { codeOf, expect, openRoom, test } from "./support/rooms.ts";
import { button, dialog, link } from "./support/screen.ts";

test.use({
  launchOptions: {
    ...lightLaunchOptions,
    args: [...lightLaunchOptions.args, "--host-resolver-rules=MAP sets.test 127.0.0.1"],
  },
  // The app as a classroom has it: by a name that other devices know, over plain HTTP.
  site: async ({ site }, use) => use({ ...site, url: site.url.replace("127.0.0.1", "sets.test") }),
});

test("two taps from Home show a QR that another program reads, and a third the link", async ({
  page,
  site,
  phone,
}) => {
  await page.goto("./");
  await link(page, "Friends").tap();
  await button(page, "Open a room").tap();
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
  const address = `${site.url}#/room/${codeOf(page)}`;
  for (const size of [
    { width: 320, height: 568 },
    { width: 1366, height: 768 },
  ]) {
    await page.setViewportSize(size);
    expect(await scan(page)).toBe(address);
  }

  await button(page, "Invite").tap();
  await expect(dialog(page, "Invite")).toContainText("copy it yourself");
  await expect(page.getByRole("textbox")).toHaveValue(address);
  const guest = await phone();
  await guest.goto(address);
  await expect(button(guest, "Bird You")).toBeVisible();
});

test("Invite opens the share sheet, or else copies the link", async ({ page, site }) => {
  const address = `${site.url}#/room/${await openRoom(page)}`;
  await page.evaluate(() => {
    navigator.clipboard = { writeText: async (text) => Object.assign(window, { copied: text }) };
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await button(page, "Invite").tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(`Come and play: ${address}`);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await page.evaluate(() => delete navigator.share);
  await button(page, "Invite").tap();
  await expect(dialog(page, "Invite")).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toContain(address);
});
