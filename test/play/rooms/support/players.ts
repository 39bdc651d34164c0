// Players who tap at random, in rooms where things keep going wrong.
import { RaceGame } from "../../../../src/play/rooms/client/race-game.ts";
import { AFTER_TAP_MS } from "../../../../src/play/storage/save-slot.ts";
import { indexesOf } from "../../../engine/helpers.ts";
import { aMiss, nextMove } from "../../support/games.ts";
import { tap } from "../../support/set.ts";

export const TABLE = { way: "table", mode: "classic" };
export const race = (options) => ({ way: "race", options });

const CHOICES = [
  TABLE,
  TABLE,
  { way: "table", mode: "junior" },
  race({ game: "set", mode: "sprint" }),
  race({ game: "rummy", ranks: 7 }),
  race({ game: "rummy", ranks: 13, mode: "market" }),
];

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function sessionOf({ game }) {
  return game instanceof RaceGame ? game.session.value : game?.session;
}

export function logOf(phone) {
  return sessionOf(phone)?.state.value.game.log ?? [];
}

/** Makes a move, if the phone has a game to make one in. At one table, it taps one of the picks. */
export function move(phone, random = () => 0) {
  const [{ game }, session] = [phone, sessionOf(phone)];
  if (game?.seat === undefined || game.countdown.value > 0 || session.state.value.result) return;
  if (game instanceof RaceGame) return session.play(nextMove(session));
  const { picks } = session.state.value.view;
  session.deselect();
  tap(session, indexesOf(picks[random(picks.length)] ?? []));
}

function miss(phone) {
  const session = sessionOf(phone);
  const cards = aMiss(session);
  session.deselect();
  // The last three cards of a game are always a set.
  if (!cards.includes(undefined)) tap(session, cards);
}

/**
 * Plays so many games in the phones' room. Each phone acts about once in `pace` ms, and one act in
 * `mishapEvery` is followed by one of the `mishaps`. It ends once every phone has heard of the last end.
 */
export async function playGames(phones, { games, random, pace, mishaps, mishapEvery }) {
  const isDone = ({ room }) => room?.game?.number >= games && room.game.isOver;
  const act = (phone) => {
    const { client, room, game } = phone;
    if (client.ending.value) throw new Error(`A phone was told "${client.ending.value}"`);
    // That browser takes a thousand writes for windows that never come to rest.
    phone.browser.writes.length = 0;
    if (client.isHost.value && (room.game?.isOver ?? true)) {
      client.send({ type: "choose", choice: CHOICES[random(CHOICES.length)] });
      client.send({ type: "start" });
    } else if (game?.view.value.choice.way === "table" && random(20) === 0) miss(phone);
    else move(phone, random);
  };
  const play = async (phone) => {
    while (!isDone(phone)) {
      act(phone);
      // A move is stored after its frame, and no thumb gets from a card to Reload sooner.
      await sleep(AFTER_TAP_MS);
      if (random(mishapEvery) === 0) await mishaps[random(mishaps.length)](phone);
      await sleep(random(2 * pace));
    }
  };
  await Promise.all(phones.map(play));
}
