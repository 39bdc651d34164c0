import { seededRandom } from "../../../src/engine/index.ts";
import { openSession, replay } from "../../../src/play/games/save.ts";
import { optionsOf } from "../../../src/play/rooms/places.ts";
import { standingOf } from "../../../src/play/rooms/referee/standing.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { advance, logOf, start, stateOf } from "./games.ts";

const seated = (names) => names.map((name, look) => ({ id: look + 1, name, look, wait: 0 }));

function kept(view, seat, options, log) {
  const blank = { id: "live", origin: "random", startedAt: Date.now(), revision: 0, selection: [] };
  const save = { ...blank, options, seed: view.seed, log, elapsed: log.at(-1)?.at ?? 0 };
  return { code: "K7M4QX", view, seat, save, session: openSession(save) };
}

/** A game at one table, in which `takers` take the sets in turn. It is ended early if they run out. */
export function tableGame(names, takers, { seat = 0, seed = "S2", mode = "junior" } = {}) {
  const view = { number: 1, choice: { way: "table", mode }, seed, players: seated(names) };
  const options = { ...optionsOf(view), seat };
  const log = replay({ options, seed, log: [] });
  const random = seededRandom(seed);
  let at = 0;
  for (const taker of takers) {
    const [pick] = log.match.view().picks;
    at += 500 + 100 * random(50);
    if (pick) log.append({ type: "pick", cards: indexesOf(pick), seat: taker, at });
  }
  log.append({ type: "giveUp", at });
  return kept({ ...view, standings: [], isOver: true }, seat, options, log.events());
}

/**
 * A race in which each racer makes a move every `pace` ms. One with a number of `moves` is stopped
 * after them, or is still playing if the race is not over.
 */
export function raceGame(options, racers, { seat = 0, seed = "S2", isOver = true } = {}) {
  const logs = racers.map(({ pace = 1000, moves = Infinity }) => {
    const session = start(options, seed);
    for (let i = 0; i < moves && !stateOf(session).result; i++) advance(session);
    if (isOver) session.play({ type: "giveUp" });
    return logOf(session).map((event, i) => ({ ...event, at: pace * (i + 1) }));
  });
  const standings = logs.map((events) =>
    standingOf({ options, events, current: () => replay({ options, seed, log: events }) }),
  );
  const players = seated(racers.map(({ name = "" }) => name));
  const view = { number: 1, choice: { way: "race", options }, seed, players, standings, isOver };
  return kept(view, seat, options, logs[seat]);
}
