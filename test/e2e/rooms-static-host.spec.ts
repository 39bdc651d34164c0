// The app on a static host, built with ROOMS_URL, and its rooms on another origin.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "@playwright/test";
import { startCommand } from "./support/command.ts";
import { raceSprint } from "./support/hosted-game.ts";
import { joinRoom, openRoom } from "./support/rooms.ts";
import { serve } from "./support/site.ts";

const test = base.extend({
  /** Two static hosts with one build. The command admits only the first. */
  hosts: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
    async ({}, use) => {
      const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
      const sites = [await serve({ dir, base: "/sets/" }), await serve({ dir })];
      const command = await startCommand({ flags: ["--origin", new URL(sites[0].url).origin] });
      await promisify(execFile)("npm", ["run", "build", "--", "--outDir", dir], {
        env: { ...process.env, ROOMS_URL: command.url },
      });
      await use({ admitted: sites[0].url, stranger: sites[1].url, rooms: command.url });
      await Promise.all([command, ...sites].map((each) => each.stop()));
      await rm(dir, { recursive: true, force: true });
    },
    { timeout: 180_000 },
  ],
});

test("a static host plays a race on a server that admits it, and another is told why it can't", async ({
  hosts,
  page: host,
  browser,
}) => {
  const asked = [];
  host.on(
    "request",
    (request) => request.url().startsWith(hosts.rooms) && asked.push(request.url()),
  );
  await host.goto(hosts.admitted, { waitUntil: "networkidle" });
  expect(asked).toEqual([]);

  const code = await openRoom(host, hosts.admitted);
  expect(asked).toContain(`${hosts.rooms}rooms`);
  const context = await browser.newContext({ serviceWorkers: "block" });
  const guest = await context.newPage();
  await guest.goto(`${hosts.stranger}#/room/${code}`);
  await expect(guest.getByText("does not admit this site")).toBeVisible();

  await joinRoom(guest, code, hosts.admitted);
  await raceSprint(host, guest);
  await context.close();
});
