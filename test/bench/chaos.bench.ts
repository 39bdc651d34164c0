// Real clients play over real sockets against the real command, while things keep going wrong.
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/index.ts";
import { RoomServer } from "../../src/platform/room-server.ts";
import { RoomFile } from "../../src/server/rooms/room-file.ts";
import { startCommand } from "../e2e/support/command.ts";
import { audit, gamesIn, missedPlants, Witness } from "../play/rooms/support/audit.ts";
import { Phone } from "../play/rooms/support/phone.ts";
import { playGames, sleep } from "../play/rooms/support/players.ts";
import { FlakyNetwork } from "./chaos-network.ts";
import { median, withBrowser } from "./support/browser.ts";

const GAMES = Number(process.env.GAMES ?? 1000);
const KILLS = Math.ceil(GAMES / 10);
const GAMES_IN_A_ROOM = 4;
const ROOMS_AT_ONCE = Math.min(125, Math.ceil(GAMES / GAMES_IN_A_ROOM));
const TRIALS = Math.ceil(GAMES / 200);
const MUST_BE_BACK_MS = 5000;

let command = null;
afterEach(() => command?.stop());

function newPhone(random, number) {
  const address = `10.0.${number >> 8}.${number & 255}`;
  const net = new FlakyNetwork({ delay: () => 5 + random(120), address });
  return Object.assign(new Phone(new RoomServer(`${command.url}rooms`, net).transport), { net });
}

async function until(isSo) {
  while (!isSo()) await sleep(5);
}

const isLive = ({ client }) => client.link.value === "live";

async function gather(phones) {
  const [host, ...guests] = phones;
  host.open();
  await until(() => host.room);
  for (const guest of guests) guest.visit(host.code);
  await until(() => guests.every(isLive));
}

async function playRoom(number, counts) {
  const random = seededRandom(`room ${number}`);
  const phones = Array.from({ length: 2 + random(3) }, () => newPhone(random, number));
  const witnesses = phones.map((phone) => new Witness(phone));
  const forAWhile = (fault) => (phone) => {
    phone.net[fault]();
    void sleep(random(4000)).then(() => phone.net.comeBack());
  };
  const mishaps = Object.entries({
    reloads: (phone) => phone.reload(),
    drops: ({ net }) => net.drop(),
    "spells offline": forAWhile("goOffline"),
    "silent outages": forAWhile("enterTunnel"),
  }).map(([name, mishap]) => (phone) => {
    counts[name] = (counts[name] ?? 0) + 1;
    mishap(phone);
  });

  await gather(phones);
  await playGames(phones, { games: GAMES_IN_A_ROOM, random, pace: 300, mishaps, mishapEvery: 60 });
  const { code } = phones[0];
  await until(() => phones.every(({ client }) => client.game.value));
  // For the last game to reach storage.
  await sleep(500);
  const testimonies = witnesses.map((witness) => witness.testimony());
  for (const { client } of phones) client.close();
  const { events } = new RoomFile(join(command.data, `${code}.jsonl`)).read();
  return { code, games: gamesIn(events), phones: testimonies };
}

test("points lost, doubled or disagreed on", async () => {
  command = await startCommand({ flags: ["--proxy"] });
  const [rooms, counts, random] = [[], { kills: 0 }, seededRandom("kills")];
  let opened = 0;
  const killAgainAndAgain = async () => {
    while (counts.kills < KILLS) {
      await sleep(900 + random(1000));
      await command.restart();
      counts.kills++;
    }
  };
  // Rooms keep opening until the last kill, so that every kill falls on games under way.
  const keepOpeningRooms = async () => {
    await sleep(random(5000));
    while (opened * GAMES_IN_A_ROOM < GAMES || counts.kills < KILLS)
      rooms.push(await playRoom(opened++, counts));
  };
  const startedAt = performance.now();
  await Promise.all([
    killAgainAndAgain(),
    ...Array.from({ length: ROOMS_AT_ONCE }, keepOpeningRooms),
  ]);

  const games = rooms.flatMap((room) => room.games);
  const audits = rooms.map(audit);
  const [lost, doubled, disagreed] = ["lost", "doubled", "disagreed"].map((kind) =>
    audits.flatMap((found) => found[kind]),
  );
  console.table({
    games: games.length,
    "at one table": games.filter(({ view }) => view.choice.way === "table").length,
    moves: games.flatMap(({ logs }) => logs.flat()).length,
    ...counts,
    seconds: Math.round((performance.now() - startedAt) / 1000),
    lost: lost.length,
    doubled: doubled.length,
    "disagreed on": disagreed.length,
  });
  expect(games.length).toBeGreaterThanOrEqual(GAMES);
  expect({ lost, doubled, disagreed }).toEqual({ lost: [], doubled: [], disagreed: [] });
  const whole = rooms.filter(
    ({ games: [first], phones }) => first.view.players.length === phones.length,
  );
  expect(whole).not.toEqual([]);
  expect(missedPlants(whole.slice(0, 10))).toEqual([]);
});

function report(title, samples) {
  const rows = Object.entries(samples).map(([name, times]) => {
    const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
    return [name, { returns: times.length, "median ms": middle, "worst ms": worst }];
  });
  console.log(title);
  console.table(Object.fromEntries(rows));
  expect(Math.max(...Object.values(samples).flat())).toBeLessThan(MUST_BE_BACK_MS);
}

test("back in the same seat", async () => {
  command = await startCommand();
  const random = seededRandom("returns");
  const phones = Array.from({ length: 8 * TRIALS }, () => newPhone(random, 0));
  await gather(phones);
  const seats = phones.map(({ client }) => client.you.value);

  const timeReturn = async (phone) => {
    const since = performance.now();
    await until(() => isLive(phone) && [...phone.net.sockets].some(({ isDead }) => !isDead));
    return performance.now() - since;
  };
  const afterFault = (fault, least, most) =>
    Promise.all(
      phones.map(async (phone) => {
        await sleep(random(1500));
        phone.net[fault]();
        await sleep(least + random(most - least));
        phone.net.comeBack();
        return timeReturn(phone);
      }),
    );
  const afterKills = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    await command.kill();
    await sleep(500 + random(3000));
    await command.start();
    afterKills.push(...(await Promise.all(phones.map(timeReturn))));
  }
  const samples = {
    "the server is back": afterKills,
    "the network is back, and the device says so": await afterFault("goOffline", 500, 4000),
    "it is back unannounced, after 4 to 8 s": await afterFault("enterTunnel", 4000, 8000),
    "the socket has died, unannounced": await afterFault("enterTunnel", 0, 1),
  };
  expect(phones.map(({ client }) => client.you.value)).toEqual(seats);
  for (const { client } of phones) client.close();
  report("Back in the same seat, with round trips of 10 to 250 ms", samples);
});

test("back in the same seat, in a browser", async () => {
  command = await startCommand();
  await withBrowser(async (newContext) => {
    const context = await newContext();
    const page = await context.newPage();
    const welcomes = [];
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const { type, you } = JSON.parse(payload);
        if (type === "welcome") welcomes.push(you);
      }),
    );
    await page.goto(`${command.url}#/friends`);
    await page.getByRole("button", { name: "Open a room" }).click();
    await until(() => welcomes.length > 0);

    const timeReturn = async (lose, regain, outage) => {
      await lose();
      await sleep(outage);
      const before = welcomes.length;
      await regain();
      const since = performance.now();
      await until(() => welcomes.length > before);
      return performance.now() - since;
    };
    const samples = { "the server is back": [], "the network is back": [] };
    const offline = (isOffline) => () => context.setOffline(isOffline);
    // The long one would bring on the browser's own delays, if sockets were tried all through it.
    for (const outage of [1000, 15_000].slice(0, TRIALS))
      samples["the server is back"].push(await timeReturn(command.kill, command.start, outage));
    samples["the network is back"].push(await timeReturn(offline(true), offline(false), 5000));
    expect(new Set(welcomes).size).toBe(1);
    report("Back in the same seat, in Chromium", samples);
  });
});
