// On a static host, with the answers that a server might give made up.
import { ENDINGS, PROTOCOL, REFUSALS } from "../../src/play/rooms/protocol.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, dialog, problem } from "./support/screen.ts";

const ROOM = "#/room/K7M4QX";

test("with no server, Friends says so and leads to a game that can be raced", async ({
  page,
  set,
}) => {
  await page.goto("#/friends");
  await expect(page.getByRole("status")).toContainText("No server");
  await expect(button(page, "Open a room")).toHaveCount(0);
  await button(page, "Race by link").tap();
  await dialog(page, "Race by link").getByRole("button", { name: "Sprint" }).tap();
  await set.cards.first().waitFor();
  for (let sets = 0; sets < 10; sets++) await set.takeSet();
  await button(set.result, "Share").tap();
  await expect(page.getByRole("textbox", { name: "What is shared" })).toHaveValue(/race=/);
});

test("no network is told from no server, and Friends notices when both are back", async ({
  page,
  context,
}) => {
  await page.goto(ROOM);
  await expect(problem(page)).toContainText("No server");
  await button(page, "Another room").tap();
  await expect(page.getByRole("status")).toContainText("No server");
  await context.setOffline(true);
  await expect(page.getByRole("status")).toContainText("no network");
  await page.route("**/rooms", (route) => route.fulfill({ json: { protocol: PROTOCOL } }));
  await context.setOffline(false);
  await expect(button(page, "Open a room")).toBeVisible();
});

test("an app that is older than its server offers Update, which reloads it", async ({ page }) => {
  await page.route("**/rooms", (route) => route.fulfill({ json: { protocol: PROTOCOL + 1 } }));
  await page.goto("#/friends");
  await expect(page.getByRole("status").first()).toContainText("older version than the server");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
});

test("every ending has a sentence and a way onward", async ({ page }) => {
  const expected = {
    unknown: ["No room has this code", "Another room"],
    taken: ["too busy", "Try again"],
    full: ["is full", "Try again"],
    closed: ["closed the door", "Try again"],
    removed: ["removed you", "Another room"],
    "too-old": ["This app is an older version", "Update"],
    "too-new": ["The server is an older version", "Race by link"],
    origin: ["does not admit this site", "Race by link"],
    busy: ["too busy", "Try again"],
    "too-often": ["Too many tries", "Try again"],
    "not-saved": ["can’t save", "Try again"],
  };
  let reason = "";
  await page.routeWebSocket(/rooms/, (socket) =>
    socket.onMessage(() => socket.send(JSON.stringify({ type: "ended", reason }))),
  );
  // These two come only to a player with a seat, as in `lobby.spec.ts`.
  for (reason of ENDINGS.filter((ending) => ending !== "left" && ending !== "elsewhere")) {
    await page.goto("#/about");
    await page.goto(ROOM);
    await expect(problem(page)).toContainText(expected[reason][0]);
    await expect(page.locator(".primary")).toHaveText(expected[reason][1]);
  }
});

test("every refusal has a sentence, and leaves the lobby as it was", async ({ page }) => {
  const me = { id: 1, name: "", look: 0, wait: 0, wins: 0 };
  const room = {
    members: [{ ...me, isWatching: false, isAway: false, isReady: false }],
    host: 1,
    isClosed: false,
    choice: { way: "table", mode: "classic" },
  };
  const expected = {
    "too-few": "two players",
    "too-many": "seats 8",
    "not-saved": "can’t save",
    "log-full": "too many moves",
  };
  let say = null;
  await page.routeWebSocket(/rooms/, (socket) => {
    say = (message) => socket.send(JSON.stringify(message));
    socket.onMessage(() => say({ type: "welcome", you: 1, room, clock: 0, log: [], missed: [] }));
  });
  await page.goto(ROOM);
  await expect(button(page, "Start")).toBeVisible();
  for (const reason of REFUSALS) {
    say({ type: "refused", reason });
    await expect(problem(page)).toContainText(expected[reason] ?? "can’t be done just now");
    await problem(page).getByRole("button").tap();
  }
  await expect(page.getByRole("radio", { name: "One table" })).toBeChecked();
});
