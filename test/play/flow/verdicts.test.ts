import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { isRacedByDefault, sharingOf } from "../../../src/play/flow/raced.ts";
import { makeLink } from "../../../src/play/links/address.ts";
import { answersOf, challengersOf, makeRace, verdictOn } from "../../../src/play/links/race.ts";
import { App, merge } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { aMiss, stateOf } from "../support/games.ts";
import { anyMove } from "../support/timed.ts";

const RACES = Number(process.env.GAMES ?? 50);
const ADDRESSES = [
  ...["junior", "junior/strict", "puzzle", "memory", "twelve"].map((it) => `#/set/${it}?deal=`),
  ...["#/rummy?ranks=4&deal=", "#/rummy/market?deal=", "#/rummy/foresight?deal="],
  ...["#/daily/set?", "#/daily/rummy?"],
];
const SEEN_FROM_THE_OTHER_END = { won: "lost", lost: "won", tied: "tied" };

beforeEach(() => vi.useFakeTimers({ now: new Date("2026-03-08T09:00") }));
afterEach(() => vi.useRealTimers());

/** Plays to an end, with perhaps hints and misses, at one of so few speeds that ties come up. Each player's
 * `lag` keeps two games from being the same to the millisecond. */
async function play({ game, lag }, random) {
  const [pause, isClumsy, givesUpAfter] = [10 * random(2) + 1000, !random(3), random(4) ? -1 : 2];
  game.pause(false);
  vi.advanceTimersByTime(lag);
  for (let moves = 0; !stateOf(game).result; moves++) {
    vi.advanceTimersByTime(pause);
    if (isClumsy && !random(4)) game.play({ type: "hint", cards: [] });
    if (isClumsy && moves < 2 && game.options.game === "set")
      game.play({ type: "miss", cards: aMiss(game) });
    const move = moves === givesUpAfter ? { type: "giveUp" } : anyMove(game);
    if (game.play(move)) game.play({ type: "giveUp" });
  }
  await settle();
}

/** The link that Share gives for a Result, with the race switched on or else as it comes. */
async function share({ library }, session, name, insists) {
  const { game, result } = stateOf(session);
  const sent = (await sharingOf(library, game)).racedInstead?.state.value.game ?? game;
  const isRace = insists || isRacedByDefault(game, result.finished);
  return makeLink({
    ...sent,
    race: isRace ? makeRace(sent, name) : undefined,
    answers: answersOf(sent),
  });
}

const onScreen = (app) => app.game ?? app.library.game(app.shown.split("/").at(-1));

async function verdictShown(app, name) {
  const { game, result } = stateOf(await onScreen(app));
  const friend = challengersOf(game).find((challenger) => challenger.name === name);
  return result && friend && verdictOn(result, friend);
}

async function playAgain(app, random) {
  const { options, seed } = app.game.toSave();
  await play(await app.press("play", options, seed), random);
}

it("both ends of a race reach the same verdict", { timeout: RACES * 200 }, async () => {
  const met = new Set();
  for (const n of range(0, RACES)) {
    const random = seededRandom(`race ${n}`);
    const address = `${ADDRESSES[n % ADDRESSES.length]}S${n}`;
    const [ann, bob, annsTablet] = [1, 2, 3].map((lag) =>
      Object.assign(new App(new Browser()), { lag }),
    );
    if (!random(3)) await play(await annsTablet.visit(address), random);
    await play(await ann.visit(address), random);
    if (!random(2)) await playAgain(ann, random);
    if (!random(3)) await play(await bob.visit(address), random);
    if (bob.game && !random(2)) await playAgain(bob, random);

    await bob.visit(await share(ann, ann.game, "Ann", true));
    if (!stateOf(await onScreen(bob)).result) await play(bob, random);
    const bobs = await verdictShown(bob, "Ann");
    if (!random(2)) await play(await ann.press("play", ann.game.options, `OTHER${n}`), random);
    if (annsTablet.game) await merge(annsTablet, ann);
    await ann.visit(await share(bob, await onScreen(bob), "Bob"));
    expect(await verdictShown(ann, "Bob"), address).toBe(SEEN_FROM_THE_OTHER_END[bobs] ?? "one");
    met.add(bobs);
    for (const app of [ann, bob, annsTablet]) await app.visit("#/");
  }
  expect([...met].sort()).toEqual(["lost", "tied", "won"]);
});
