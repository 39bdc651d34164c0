// Holds what phones showed and stored against what a room's file says.
import { isDeepStrictEqual } from "node:util";
import { effect } from "@preact/signals-core";
import { roomGameId } from "../../../../src/play/rooms/keep.ts";
import { placesOf, winningSeats } from "../../../../src/play/rooms/places.ts";
import { RoomState } from "../../../../src/play/rooms/referee/state.ts";
import { logOf } from "./players.ts";

/** Notes all that a phone ever shows as played, over its reloads too. */
export class Witness {
  /** By a game's number: each event shown, after its place in the log. */
  shown = new Map();
  /** By a game's number: how many picks it has made at one table. */
  picks = new Map();
  attempts = new Set();

  constructor(phone) {
    this.phone = phone;
    phone.onClient = () => {
      this.stop?.();
      this.stop = effect(() => this.look());
    };
  }

  look() {
    const { game } = this.phone;
    if (!game) return;
    const { number } = game.view.peek();
    const shown = this.shown.get(number) ?? new Set();
    this.shown.set(number, shown);
    for (const [index, event] of logOf(this.phone).entries()) shown.add(spell(event, index));
    const attempt = game.session.attempt?.value;
    if (attempt?.state !== "sent" || this.attempts.has(attempt)) return;
    this.attempts.add(attempt);
    this.picks.set(number, [...(this.picks.get(number) ?? []), String(attempt.cards)]);
  }

  testimony() {
    const { shown, picks, phone } = this;
    const { stored, room, client, browser } = phone;
    const results = browser.keys("result:").length;
    return structuredClone({ id: client.you.value, shown, picks, stored, results, room });
  }
}

/** Each game that ended, from the events in a room's file. */
export function gamesIn(events) {
  const [state, games] = [new RoomState(), new Map()];
  for (const event of events) {
    state.apply(event);
    if (state.game?.view.isOver) games.set(state.game.view.number, state.game.toRecord());
  }
  return structuredClone([...games.values()]);
}

/**
 * A move is lost if a phone showed it and the server lacks it, and doubled if the server or a device
 * has more of it than was played. Whatever else a phone ends with must be what the server has.
 */
export function audit({ code, games, phones }) {
  const found = { lost: [], doubled: [], disagreed: [] };
  for (const phone of phones) {
    const note = (kind, what) => found[kind].push(`${code}, member ${phone.id}: ${what}`);
    const played = games.filter(({ view }) => view.players.some(({ id }) => id === phone.id));
    for (const game of games) auditGame(code, game, phone, note);
    if (Math.max(phone.stored.length, phone.results) > played.length)
      note("doubled", "a stored game");
    if (phone.results < played.length) note("lost", "a result");
    for (const { id, wins } of phone.room.members)
      if (wins !== games.filter((game) => isWinner(game, id)).length)
        note("disagreed", `the wins of member ${id}`);
    if (!isSame(phone.room.game, games.at(-1).view)) note("disagreed", "the last game");
  }
  return found;
}

/** Faults to plant in a room's evidence, each with the kind that it must be counted as. */
const PLANTS = {
  "a move that the server has not": ["lost", ({ games }) => games[0].logs[0].pop()],
  "a game that a phone has not stored": ["lost", ({ phones }) => phones[0].stored.pop()],
  "more moves than were made": [
    "doubled",
    ({ phones }) => phones.map(({ picks, shown }) => [picks.clear(), shown.clear()]),
  ],
  "a game stored twice": ["doubled", ({ phones: [{ stored }] }) => stored.push(stored[0])],
  "a stored log that differs": ["disagreed", ({ phones }) => phones[0].stored[0].log.shift()],
  "a win too many": ["disagreed", ({ phones }) => phones[0].room.members[0].wins++],
};

/** The planted faults that the audit fails to count, in any of these rooms. */
export function missedPlants(rooms) {
  const isMissed = (room, [kind, plant]) => {
    const copy = structuredClone(room);
    plant(copy);
    return audit(copy)[kind].length <= audit(room)[kind].length;
  };
  return Object.keys(PLANTS).filter((name) => rooms.some((room) => isMissed(room, PLANTS[name])));
}

function auditGame(code, { view, logs }, phone, note) {
  const seat = view.players.findIndex(({ id }) => id === phone.id);
  const isTable = view.choice.way === "table";
  const log = logs[isTable ? 0 : seat] ?? [];
  const [truth, shown] = [log.map(spell), phone.shown.get(view.number) ?? new Set()];
  const game = `game ${view.number}`;
  for (const event of shown) if (!truth.includes(event)) note("lost", `${game}, ${event}`);
  if (seat < 0) return;

  const unspent = [...(phone.picks.get(view.number) ?? [])];
  for (const [index, event] of log.entries()) {
    if (isTable && event.seat !== seat) continue;
    const isMade = isTable ? spend(unspent, String(event.cards)) : shown.has(truth[index]);
    if (!isMade) note("doubled", `${game}, ${truth[index]}`);
  }

  const stored = phone.stored.find(({ id }) => id === roomGameId({ code, view, seat }));
  if (!stored) note("lost", `the stored ${game}`);
  else if (!isSame(stored.log, log) || !isSame(stored.lineup.places, placesBySeat(view, log)))
    note("disagreed", `the stored ${game}`);
}

function placesBySeat(view, log) {
  return placesOf(view, log)
    .sort((a, b) => a.seat - b.seat)
    .map(({ place }) => place);
}

function isWinner({ view, logs }, id) {
  return winningSeats(view, logs[0]).some((seat) => view.players[seat].id === id);
}

function spend(picks, cards) {
  const index = picks.indexOf(cards);
  return index >= 0 && picks.splice(index, 1);
}

function spell({ type, seat = "", cards = "", at }, index) {
  return `${index}: ${type} ${seat} [${cards}] at ${at}`;
}

function isSame(a, b) {
  return isDeepStrictEqual(...[a, b].map((each) => JSON.parse(JSON.stringify(each ?? null))));
}
