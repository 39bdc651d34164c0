import { cp, symlink } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startCommand } from "../e2e/support/command.ts";
import { Scripted } from "../e2e/support/rooms.ts";
import { eventually, expect, test } from "./support/fixtures.ts";

const CODE = "K7M4QX";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A copy of the command that serves the build in `dir`, which logs its errors. */
async function commandFor(dir, scratch) {
  await cp(join(ROOT, "lib"), join(scratch, "lib"), { recursive: true });
  for (const name of ["node_modules", "package.json"])
    await symlink(join(ROOT, name), join(scratch, name));
  await symlink(dir, join(scratch, "dist"));
  return startCommand({ main: join(scratch, "lib/server/main.js") });
}

test("a link leads to one table, whose seat and points outlast the page and the server", async ({
  scratch,
  site,
  tab,
  app,
  set,
}) => {
  const command = await commandFor(site.dir, scratch);
  try {
    const host = await Scripted.join(command, CODE, { name: "Ada", opens: true });
    app.url = command.url;
    await app.open(`#/room/${CODE}`);
    await app.get("main").waitForText("2 here");
    await app.photograph("lobby");
    host.send({ type: "start" });
    await eventually(() => set.names()).not.toEqual([]);
    expect(await set.takeSet()).toBe(true);

    await command.restart();
    await app.open(`#/room/${CODE}`);
    await eventually(() => set.names()).not.toEqual([]);
    expect(await set.takeSet()).toBe(true);
    await eventually(() => tab.evaluate(seatsInPage)).toContainEqual(
      expect.stringMatching(/, 2 points$/),
    );
    await app.photograph("one-table");
  } finally {
    await command.stop();
  }
});

function seatsInPage() {
  const seats = document.querySelectorAll('[aria-label="Players"] [role="img"]');
  return [...seats].map((seat) => seat.getAttribute("aria-label"));
}
