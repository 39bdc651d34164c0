// A room on a home network, where a page has no secure context.
import { lightLaunchOptions } from "./support/chromium.ts";
import { test as base, expect, openRoom, start } from "./support/rooms.ts";
import { SetPlayer } from "./support/set-player.ts";

const HOST = "laptop.test";

const test = base.extend({
  site: ({ site }, use) => use({ ...site, url: site.url.replace("127.0.0.1", HOST) }),
});

test.use({
  launchOptions: {
    ...lightLaunchOptions,
    args: [
      ...lightLaunchOptions.args,
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
    ],
  },
});

test("over plain HTTP a room plays a whole game, and each phone keeps it", async ({
  page,
  set,
  phone,
}) => {
  const guest = await phone(await openRoom(page));
  const rival = new SetPlayer(guest);
  expect(await guest.evaluate(() => isSecureContext)).toBe(false);
  await start(page, guest);
  const [taken] = await rival.takeSet();
  await expect(set.card(taken)).toHaveCount(0);
  await set.takeAllSets();

  for (const { page: each, result } of [set, rival]) {
    await result.getByRole("button", { name: "Review" }).click();
    await expect(each).toHaveURL(/#\/review\/room/);
    await each.reload();
    await expect(each.getByRole("heading", { name: "Review" })).toBeVisible();
  }
});
