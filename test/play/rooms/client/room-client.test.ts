import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { SILENCE_MS } from "../../../../src/play/rooms/client/room-client.ts";
import { lastRoom, SEAT_LIFE_MS } from "../../../../src/play/rooms/client/seat.ts";
import { PROTOCOL } from "../../../../src/play/rooms/protocol.ts";
import { isLocal } from "../../../../src/play/storage/local.ts";
import { PATIENCE_MS } from "../../../../src/play/storage/store.ts";
import { Browser } from "../../support/browser.ts";
import { pass, RETRY_MS, World } from "../support/world.ts";

let world = new World();
beforeEach(() => {
  vi.useFakeTimers();
  world = new World();
});
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

const namesIn = (phone) => phone.room.members.map(({ name }) => name);
const stateOf = ({ client }) => client.ending.value ?? client.link.value;
const idOf = ({ client }) => client.you.value;
const hellosOf = ({ net }) => net.sent.filter(({ type }) => type === "hello");
const comeBack = () => pass(RETRY_MS).then(() => world.settle());

async function join(code, options = {}) {
  const phone = world.phone(options).visit(code);
  await world.settle();
  return phone;
}

describe("opening and joining", () => {
  test("the opener is the host, and a friend is seated under their own name", async () => {
    const [host, guest] = await world.gather(2);
    expect(namesIn(host)).toEqual(["Player 1", "Player 2"]);
    expect(guest.room).toEqual(host.room);
    expect([host, guest].map(({ client }) => client.isHost.value)).toEqual([true, false]);
    expect(guest.client.me.value.name).toBe("Player 2");
  });

  test("a link never opens a room, and leaves no seat behind", async () => {
    const phone = await join("K7M4QX");
    expect(stateOf(phone)).toBe("unknown");
    expect(world.files.size).toBe(0);
    expect(phone.browser.keys("seat:")).toEqual([]);
  });

  test("a code that is taken is drawn again", async () => {
    const [first] = await world.gather(1);
    const second = world.phone();
    second.notes.set("opening", first.code);
    second.visit(first.code);
    await world.settle();
    await world.settle();
    expect(second.code).not.toBe(first.code);
    expect(second.client.isHost.value).toBe(true);
    expect(first.room.members).toHaveLength(1);
  });

  test.each([0, 11, 16, 21])("a reload %i ms after opening comes to the same room", async (ms) => {
    const phone = world.phone().open();
    const { code } = phone;
    await pass(ms);
    phone.reload();
    await world.settle();
    expect([phone.code, stateOf(phone), phone.room.members.length]).toEqual([code, "live", 1]);
  });

  test("a room that has gone is not opened again by its host's return", async () => {
    const [host] = await world.gather(1);
    world.kill();
    world.files.clear();
    world.restart();
    await comeBack();
    expect(stateOf(host)).toBe("unknown");
    expect(await lastRoom(host.library.repository)).toBeUndefined();
  });

  test("a new name is also the player's own", async () => {
    const [host, guest] = await world.gather(2);
    guest.client.send({ type: "rename", name: "  Ana\n" });
    await world.settle();
    expect(namesIn(host)).toEqual(["Player 1", "Ana"]);
    expect(guest.browser.records.get("settings").name).toBe("Ana");
  });

  test("a refusal is shown until the next order", async () => {
    const [, guest] = await world.gather(2);
    guest.client.send({ type: "start" });
    await world.settle();
    expect(guest.client.refusal.value).toEqual({ reason: "not-host" });
    guest.client.send({ type: "watch", isWatching: true });
    expect(guest.client.refusal.value).toBeUndefined();
  });
});

describe("the secret", () => {
  test("outlasts the window, and is in no backup and no other phone's messages", async () => {
    const [host, guest] = await world.gather(2);
    const id = idOf(guest);
    guest.client.close();
    expect(idOf(await join(host.code, { browser: guest.browser }))).toBe(id);
    const [{ secret }] = hellosOf(guest);
    const holders = [...guest.browser.records].filter(([, r]) =>
      JSON.stringify(r).includes(secret),
    );
    expect(holders.map(([key]) => isLocal(key))).toEqual([true]);
    expect(JSON.stringify(host.net.heard)).not.toContain(secret);
  });

  test.each(["blocked", "full", "silent"])("outlasts a reload with storage %s", async (fault) => {
    const [host] = await world.gather(1);
    const guest = world.phone({ fault }).visit(host.code);
    for (let visit = 0; visit < 2; visit++) {
      await pass(2 * PATIENCE_MS);
      await world.settle();
      expect([stateOf(guest), host.room.members.length]).toEqual(["live", 2]);
      guest.reload();
    }
  });

  test("is worth waiting for, when storage is slow", async () => {
    const [host, guest] = await world.gather(2);
    guest.client.close();
    const again = world.phone({ browser: guest.browser, fault: "silent" }).visit(host.code);
    await pass(1.5 * PATIENCE_MS);
    again.library.store.recover();
    await world.settle();
    expect(idOf(again)).toBe(idOf(guest));
  });

  test("is sent once, though the socket drops while storage is being asked", async () => {
    const [host] = await world.gather(1);
    const guest = await join(host.code, { fault: "silent" });
    guest.net.drop();
    await comeBack();
    expect(hellosOf(guest)).toEqual([]);
    guest.library.store.recover();
    await world.settle();
    expect([stateOf(guest), hellosOf(guest).length]).toEqual(["live", 1]);
  });

  test("is not taken for another window's when storage has filled up", async () => {
    const [, guest] = await world.gather(2);
    guest.fault = "full";
    guest.reload();
    await world.settle();
    guest.net.drop();
    await comeBack();
    expect(stateOf(guest)).toBe("live");
  });

  test("is the same for two windows that open at once", async () => {
    const [host] = await world.gather(1);
    const browser = new Browser();
    const windows = [0, 1].map(() => world.phone({ browser }).visit(host.code));
    await world.settle();
    expect(host.room.members).toHaveLength(2);
    expect(windows.map(stateOf).sort()).toEqual(["elsewhere", "live"]);
  });

  test("is forgotten on Leave, even with no network", async () => {
    const [host, guest, offline] = await world.gather(3);
    offline.net.goOffline();
    for (const { client } of [guest, offline]) client.leave();
    await world.settle();
    for (const phone of [guest, offline]) {
      expect(stateOf(phone)).toBe("left");
      expect([...phone.browser.keys("seat:"), ...phone.notes.keys()]).toEqual([]);
    }
    expect(namesIn(host)).toEqual(["Player 1", "Player 3"]);
  });

  test("is forgotten by an erase in any window, during the visit or after it", async () => {
    const [host, present, gone] = await world.gather(3);
    const id = idOf(gone);
    gone.client.close();
    for (const { browser } of [present, gone]) await browser.open().erase();
    await world.settle();
    expect(stateOf(present)).toBe("left");
    expect(present.browser.keys("seat:")).toEqual([]);
    gone.visit(host.code);
    await world.settle();
    expect(idOf(gone)).toBeGreaterThan(id);
  });

  test("is offered as the way back for a day, and cleared away when old", async () => {
    const [phone] = await world.gather(1);
    const { repository } = phone.library;
    expect(await lastRoom(repository)).toBe(phone.code);
    phone.client.close();
    vi.setSystemTime(Date.now() + SEAT_LIFE_MS + 1000);
    expect(await lastRoom(repository)).toBeUndefined();
    phone.open();
    await world.settle();
    expect(phone.browser.keys("seat:")).toEqual([`seat:${phone.code}`]);
  });
});

describe("two windows", () => {
  async function twoWindows() {
    const [host, older] = await world.gather(2);
    return { host, older, newer: await join(host.code, { browser: older.browser }) };
  }

  test("the newer has the seat, until the older takes it back", async () => {
    const { host, older, newer } = await twoWindows();
    await pass(10_000);
    expect([older, newer].map(stateOf)).toEqual(["elsewhere", "live"]);
    older.client.rejoin();
    await world.settle();
    expect([older, newer].map(stateOf)).toEqual(["live", "elsewhere"]);
    expect(host.room.members).toHaveLength(2);
  });

  test("one can be another player, over a reload too, and leaves the first's name and seat alone", async () => {
    const { host, older, newer } = await twoWindows();
    older.client.joinAsAnother();
    await world.settle();
    older.client.send({ type: "rename", name: "Bo" });
    await world.settle();
    for (const window of [older, newer]) window.reload();
    await world.settle();
    expect([older, newer].map(({ client }) => client.me.value.name)).toEqual(["Bo", "Player 2"]);
    expect(older.library.settings.current.value.name).toBe("Player 2");
    older.client.leave();
    await world.settle();
    expect(namesIn(host)).toEqual(["Player 1", "Player 2"]);
    expect(await lastRoom(newer.library.repository)).toBe(host.code);
  });

  test("leaving the one without the seat gives nothing up", async () => {
    const { host, older } = await twoWindows();
    older.client.leave();
    await world.settle();
    expect(await lastRoom(older.library.repository)).toBe(host.code);
  });

  test("an older one that was cut off does not snatch the seat on its return", async () => {
    const [host, older] = await world.gather(2);
    older.net.goOffline();
    const newer = await join(host.code, { browser: older.browser });
    older.net.goOnline();
    await comeBack();
    expect([older, newer].map(stateOf)).toEqual(["elsewhere", "live"]);
  });

  test("a window's own late hello is not taken for another window", async () => {
    const [host, guest] = await world.gather(2);
    guest.net.tamper = () => undefined;
    guest.net.drop();
    await comeBack();
    guest.net.tamper = (message) => message;
    guest.net.drop();
    await comeBack();
    world.roomAt(host.code).join({ send() {}, close() {} }, hellosOf(guest)[1]);
    await comeBack();
    expect(stateOf(guest)).toBe("live");
  });
});

describe("endings", () => {
  test("a closed door is not tried again until the player asks", async () => {
    const [host] = await world.gather(1);
    host.client.send({ type: "door", isClosed: true });
    await world.settle();
    const guest = await join(host.code);
    host.client.send({ type: "door", isClosed: false });
    await pass(10_000);
    expect(stateOf(guest)).toBe("closed");
    expect(await lastRoom(guest.library.repository)).toBeUndefined();
    guest.client.rejoin();
    await world.settle();
    expect(stateOf(guest)).toBe("live");
  });

  test("a reload is no way back for someone who was removed", async () => {
    const [host, guest] = await world.gather(2);
    host.client.send({ type: "remove", member: idOf(guest) });
    await world.settle();
    guest.reload();
    await world.settle();
    expect(stateOf(guest)).toBe("removed");
    expect(await lastRoom(guest.library.repository)).toBeUndefined();
  });

  test("a welcome that can't be read is from another version", async () => {
    const [host] = await world.gather(1);
    const guest = world.phone();
    guest.net.tamper = (message) => ({ ...message, protocol: PROTOCOL + 1 });
    guest.visit(host.code);
    await world.settle();
    expect(stateOf(guest)).toBe("too-old");
  });

  test("a client that is closed at once never connects", async () => {
    const phone = world.phone().open();
    phone.client.close();
    await pass(10_000);
    expect(phone.net.sent).toEqual([]);
  });
});

describe("the link", () => {
  test("no server is told from no network, and both mend by themselves", async () => {
    world.kill();
    const phone = world.phone().open();
    const { link, outage } = phone.client;
    await world.settle();
    expect([link.value, outage.value]).toEqual(["connecting", "no-server"]);
    world.restart();
    await comeBack();
    expect([link.value, outage.value]).toEqual(["live", undefined]);
    phone.net.goOffline();
    expect([link.value, outage.value]).toEqual(["reconnecting", undefined]);
    await comeBack();
    expect(outage.value).toBe("offline");
    phone.net.goOnline();
    await comeBack();
    expect([link.value, outage.value, phone.room.members.length]).toEqual(["live", undefined, 1]);
  });

  test("a quiet room stays live, and silence counts as a drop", async () => {
    const [host, guest] = await world.gather(2);
    await pass(60_000);
    expect(hellosOf(guest)).toHaveLength(1);
    guest.net.stall();
    await pass(SILENCE_MS);
    await world.settle();
    expect([stateOf(guest), hellosOf(guest).length]).toEqual(["live", 2]);
    expect(host.room.members.map(({ isAway }) => isAway)).toEqual([false, false]);
  });

  test("an order given while reconnecting is never sent", async () => {
    const [host] = await world.gather(2);
    host.net.drop();
    host.client.send({ type: "start" });
    await comeBack();
    expect([stateOf(host), host.room.game]).toEqual(["live", undefined]);
  });
});
