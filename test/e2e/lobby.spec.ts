import {
  choose,
  codeOf,
  expect,
  fromMenu,
  joinRoom,
  openRoom,
  start,
  test,
} from "./support/rooms.ts";
import { button, dialog, link, openCode, problem } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { relay } from "./support/shared-table.ts";

const CODE = "K7M4QX";
const entry = (page, name) => page.getByRole("listitem").filter({ hasText: name });
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("a friend's link gives a seat with no tap, and everyone sees who is there", async ({
  page,
  phone,
  crowd,
}) => {
  const code = await openRoom(page);
  await expect(button(page, "Start")).toBeDisabled();
  await expect(page.getByRole("status")).toHaveText("It takes two players to start.");

  const guest = await phone(code);
  await expect(page.locator("[aria-live]")).toHaveText(/Joined: .?Bird/);
  await expect(guest.getByRole("status")).toHaveText(/Waiting for .?Cat.? to start/);
  await expect(button(guest, "Start")).toHaveCount(0);

  await button(guest, "Bird You").tap();
  await guest.getByRole("radio", { name: "Panda" }).check();
  await guest.getByRole("switch", { name: "Watch" }).check();
  await guest.getByRole("textbox").fill("<b>Bo");
  await guest.keyboard.press("Enter");
  await expect(entry(page, "<b>Bo")).toContainText("Watching");
  await expect(button(page, "Start")).toBeDisabled();

  const [first] = await crowd(code, 8);
  await expect(page.getByRole("status")).toContainText("One table seats 8");
  first.drop();
  await expect(entry(page, "Away")).toHaveCount(1);
  await expect(button(page, "Start")).toBeEnabled();
});

test("guests see the host's choice, and can read its rule", async ({ page, phone }) => {
  const guest = await phone(await openRoom(page));
  await expect(guest.locator(".chosen small")).toHaveText("One table · The whole deck");
  await choose(page, "One table", "Ultra");
  await guest.getByRole("button", { name: "Ultra One table" }).tap();
  await expect(dialog(guest, "How to play")).toContainText("Ultra");
  await button(guest, "Close").tap();

  await choose(page, "One table", "Market");
  await expect(page.getByRole("radio", { name: "Race" })).toBeChecked();
  await page.locator(".chosen").tap();
  await page.getByRole("button", { name: "Your own" }).tap();
  await page.getByRole("textbox").fill("9");
  await button(page, "Done").tap();
  await expect(guest.locator(".chosen")).toContainText("9 ranks");

  await choose(page, "One table", "Ghost");
  await button(page, "Start").tap();
  await expect(guest.getByRole("alert")).toContainText("Find three pairs");
  await expect(new SetPlayer(guest).cards.first()).toBeVisible();
});

test("the host gives a wait, closes the door and removes a player", async ({ page, phone }) => {
  const code = await openRoom(page);
  const guest = await phone(code);
  await button(page, "Bird").tap();
  await page.getByRole("radio", { name: "10 s" }).check();
  await expect(entry(guest, "Bird")).toContainText("Wait 10 s");
  await button(page, "Remove from the room").tap();
  await expect(page.getByRole("dialog")).toContainText("They lose their seat");
  await button(page, "Remove from the room").tap();
  await expect(problem(guest)).toHaveText("The host has removed you from this room.");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const door = page.getByRole("switch", { name: "Close the door" });
  await button(page, "Menu").tap();
  await door.check();
  await expect(page.locator(".invite")).toContainText("closed the door");
  const late = await phone();
  await late.goto(`#/room/${code}`);
  await expect(problem(late)).toHaveText("The host has closed the door.");
  await door.uncheck();
  await expect(page.locator(".invite")).not.toContainText("closed the door");
  await button(late, "Try again").tap();
  await expect(heading(late, "2 here")).toBeVisible();
});

test("Back and a reload keep the seat, and Leave gives it up and tells the new host", async ({
  page,
  phone,
}) => {
  const code = await openRoom(page);
  const guest = await phone(code);
  await page.reload();
  await expect(button(page, "Cat You · Host")).toBeVisible();
  await page.goBack();
  await expect(entry(guest, "Cat").first()).toContainText("Away");
  await link(page, "Back to room").tap();
  await expect(button(page, "Cat You · Host")).toBeVisible();

  await button(page, "Leave").tap();
  await expect(problem(guest)).toHaveText("You are the host now.");
  await expect(heading(guest, "1 here")).toBeVisible();
  await expect(button(page, "Open a room")).toBeVisible();
  await expect(link(page, "Back to room")).toHaveCount(0);
});

test("a player in a review is not away, and the next game calls them back", async ({
  page,
  crowd,
}) => {
  const [host] = await crowd(CODE, 1, { opens: true });
  await joinRoom(page, CODE);
  host.send({ type: "start" });
  const set = new SetPlayer(page);
  await set.cards.first().waitFor();
  await set.takeSet();
  await expect(page.getByRole("img", { name: /1 point/ })).toBeVisible();
  await fromMenu(page, "Leave");
  await button(dialog(page, "Leave"), "Keep playing").tap();

  host.send({ type: "end", game: 1 });
  await expect(set.result).toBeVisible();
  await page.reload();
  await set.result.getByText("Review").tap();
  await expect(page).toHaveURL(/#\/review/);
  host.send({ type: "start" });
  await expect(page).toHaveURL(new RegExp(`#/room/${CODE}`));
  await expect(set.cards.first()).toBeVisible();
  expect(host.room.game.players).toHaveLength(2);
});

test("the host ends a game, and the Result leads back to the lobby", async ({ page, crowd }) => {
  await crowd(await openRoom(page), 1);
  await start(page);
  await fromMenu(page, "End the game");
  await button(dialog(page, "End the game"), "End the game").tap();
  await button(dialog(page, "Result"), "Close").tap();
  await expect(button(page, "Start")).toBeEnabled();
  await page.reload();
  await expect(button(page, "Start")).toBeEnabled();
  await fromMenu(page, "Result");
  await expect(dialog(page, "Result")).toContainText("Game 1");
});

test("a host who goes to choose another game is no longer ready for a rematch", async ({
  page,
  crowd,
}) => {
  const [guest] = await crowd(await openRoom(page), 1);
  await start(page);
  await fromMenu(page, "End the game");
  await button(dialog(page, "End the game"), "End the game").tap();
  await button(page, "Rematch").tap();
  const isHostReady = () => guest.room.members[0].isReady;
  await expect.poll(isHostReady).toBe(true);
  await button(page, "Another game").tap();
  await expect.poll(isHostReady).toBe(false);
});

test("a closed door takes the place of the menu's QR, and moves nothing", async ({
  page,
  site,
}) => {
  await relay(page, site, { site: "http://192.0.2.1:4173/" });
  await openRoom(page);
  await button(page, "Menu").tap();
  const menu = dialog(page, "Menu");
  const door = menu.getByRole("switch", { name: "Close the door" });
  await expect(menu.getByRole("img", { name: "QR code" })).toBeVisible();
  const box = await door.boundingBox();
  await door.check();
  await expect(menu.getByRole("img")).toHaveAccessibleName("The host has closed the door.");
  await expect(menu).not.toContainText("Scan");
  expect(await door.boundingBox()).toEqual(box);
});

test("a second window takes the seat, and the first can take it back or join as another", async ({
  page,
  context,
}) => {
  const code = await openRoom(page);
  const second = await context.newPage();
  await joinRoom(second, code);
  await expect(problem(page)).toHaveText("Your seat is open in another window.");
  await button(page, "Play here").tap();
  await button(second, "Join as another player").tap();
  await expect(heading(page, "2 here")).toBeVisible();
  await expect(heading(page, "Your room")).toBeVisible();
});

test("a code is read kindly in either field, and a bad one is explained", async ({
  page,
  crowd,
}) => {
  await crowd(CODE, 1, { opens: true });
  const join = async (text) => {
    await page.getByRole("textbox", { name: "Room code" }).fill(text);
    await button(page, "Join").tap();
  };
  await page.goto("#/friends");
  await join("K7M4Q");
  await expect(problem(page)).toContainText("this has 5");
  await join("AAA AAA");
  await expect(problem(page)).toContainText("No room has this code");
  await button(page, "Another room").tap();
  await join("k7m 4qx");
  await expect(heading(page, "2 here")).toBeVisible();

  await page.goto("#/modes/rummy");
  await openCode(page, "k7m-4qx");
  await expect(heading(page, "2 here")).toBeVisible();
  expect(codeOf(page)).toBe(CODE);
  await page.goto("#/room/K7M4Q0");
  await expect(heading(page, "That can’t be opened")).toBeVisible();
});

test("the lobby says that it is reconnecting, and keeps the screen awake", async ({
  page,
  site,
  crowd,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await crowd(await openRoom(page), 1);
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await site.kill();
  await expect(page.getByRole("status")).toHaveText("Reconnecting…");
  await expect(button(page, "Start")).toBeDisabled();
  await site.start();
  await expect(page.getByRole("status")).toHaveText("It takes two players to start.");
  await button(page, "Back").tap();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test("on localhost, no invitation is offered to another device", async ({ page }) => {
  await openRoom(page);
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  await expect(page.locator(".invite")).toContainText("Only this computer can join");
  await button(page, "Invite").tap();
  await expect(dialog(page, "Invite")).toContainText("--host 0.0.0.0");
});

test("a solo game's cards wait for no room's code, and nothing asks for rooms", async ({
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  // Files that are asked for once the cards are there come too late to count.
  await page.route(/\/assets\/(codes|seat|faces|lobby|friends|room)-/, () => {});
  await page.goto("./");
  await page.getByText("Play", { exact: true }).first().tap();
  await expect(new SetPlayer(page).cards.first()).toBeVisible();
  await page.goto("#/rummy");
  await expect(page.getByRole("group", { name: "Hand" })).toBeVisible();
  expect(asked.filter((url) => /\/rooms/.test(url))).toEqual([]);
});

test("a room's link waits for neither Home nor a game", async ({ page, crowd }) => {
  await crowd(CODE, 1, { opens: true });
  await page.route(/\/assets\/(home|menu|modes|result|rummy|studies|friends|room)-/, () => {});
  await page.goto(`#/room/${CODE}`, { waitUntil: "commit" });
  await expect(button(page, "Bird You")).toBeVisible();
});

test.describe("a link opens its socket before the app has arrived", () => {
  /** Gives the sockets so far, and a function that lets the app arrive. */
  async function followWithAppHeld(page, crowd) {
    await crowd("K7M4QX", ["Ada"], { opens: true });
    const sockets = [];
    page.on("websocket", (socket) => sockets.push(socket));
    const entry = new Promise((hold) => page.route("**/assets/index-*.js", hold));
    await page.goto("#/room/K7M4QX", { waitUntil: "commit" });
    await expect.poll(() => sockets.length).toBe(1);
    return { sockets, arrive: async () => (await entry).continue() };
  }

  test("and the app takes its seat by that one", async ({ page, crowd }) => {
    const { sockets, arrive } = await followWithAppHeld(page, crowd);
    await arrive();
    await expect(page.getByText("2 here")).toBeVisible();
    expect(sockets).toHaveLength(1);
  });

  test("and the app opens another if the server has tired of that one", async ({ page, crowd }) => {
    const { sockets, arrive } = await followWithAppHeld(page, crowd);
    await expect.poll(() => sockets[0].isClosed()).toBe(true);
    await arrive();
    await expect(page.getByText("2 here")).toBeVisible();
    expect(sockets).toHaveLength(2);
  });
});
