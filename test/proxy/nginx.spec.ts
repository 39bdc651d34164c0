import { readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { startCommand } from "../e2e/support/command.ts";
import { raceSprint } from "../e2e/support/hosted-game.ts";
import { joinRoom, openRoom } from "../e2e/support/rooms.ts";
import { codeOf, Phone } from "../server/phone.ts";
import { startNginx } from "./nginx.ts";

const test = base.extend({
  path: ["/sets/", { option: true }],

  /** Each has a folder of its own, which shows whose a room is. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
  commands: async ({}, use) => {
    const commands = await Promise.all([0, 1].map(() => startCommand({ flags: ["--proxy"] })));
    await use(commands);
    await Promise.all(commands.map((command) => command.stop()));
  },

  nginx: async ({ commands, path }, use) => {
    const nginx = await startNginx(commands, path);
    await use(nginx);
    await nginx.stop();
  },
});

const roomsOf = ({ data }) => readdirSync(data).map((name) => name.replace(".jsonl", ""));

async function enter({ url }, code, hello, headers = {}) {
  const phone = await new Phone(url, code, headers, { rejectUnauthorized: false }).hello(hello);
  await phone.hangUp();
  return phone.outcome;
}

test("two phones race at a sub-path, over a restart of their room's process", async ({
  nginx,
  commands,
  context,
  page: host,
  browser,
}) => {
  const guest = await browser.newPage();
  const code = await openRoom(host, nginx.url.slice(0, -1));
  await joinRoom(guest, code, nginx.url);
  const owners = commands.filter((command) => roomsOf(command).includes(code));
  expect(owners).toHaveLength(1);

  await raceSprint(host, guest, async () => {
    await owners[0].kill();
    // The other process would say that there is no such room, and the phones would give up.
    await expect(enter(nginx, code)).rejects.toThrow("502");
    const page = await context.request.get(nginx.url);
    expect(page.headers()).toMatchObject({ "content-encoding": "br", "cache-control": "no-cache" });
    await owners[0].start();
  });
  expect(nginx.accessLog()).not.toContain(code);
  await guest.close();
});

test("rooms are spread over both processes, and each is found again", async ({
  nginx,
  commands,
}) => {
  const codes = Array.from({ length: 40 }, (_, i) => codeOf(i));
  for (const code of codes) expect(await enter(nginx, code, { opens: true })).toBe("welcome");
  for (const code of codes) expect(await enter(nginx, code)).toBe("welcome");
  for (const command of commands) expect(roomsOf(command).length).toBeGreaterThan(0);
  expect(commands.flatMap(roomsOf).sort()).toEqual(codes.sort());
});

test("a caller's own word for its address is not believed", async ({ nginx }) => {
  const outcomes = new Set();
  for (let i = 0; i < 2 * LIMITS.newRooms.burst + 10; i++) {
    const headers = { "x-forwarded-for": `2001:db8:${i}::1` };
    outcomes.add(await enter(nginx, codeOf(i), { opens: true }, headers));
  }
  expect([...outcomes]).toEqual(["welcome", "too-often"]);
});

test.describe("at the site's root", () => {
  test.use({ path: "/" });

  test("a room opens, and a friend joins", async ({ nginx, page, browser }) => {
    const guest = await browser.newPage();
    await joinRoom(guest, await openRoom(page, nginx.url), nginx.url);
    await expect(page.getByText("2 here")).toBeVisible();
    await guest.close();
  });
});
