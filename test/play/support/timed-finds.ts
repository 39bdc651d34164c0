import { SetMatch } from "../../../src/play/set/match.ts";
import { checkGame, encode } from "../../../src/play/storage/formats.ts";

/**
 * The records of a finished game of Set whose finds took 5 s each, or the `seconds` given by their
 * numbers. The `hinted` had a hint first.
 */
export function timedGame(id, { mode = "classic", seconds = {}, hinted = [], ...fields } = {}) {
  const { seed = id.toUpperCase(), startedAt = 1.7e12 } = fields;
  const match = new SetMatch(mode, seed);
  const log = [];
  let at = 0;
  const play = (type, cards) => {
    match.apply({ type, cards });
    log.push({ type, cards, at });
  };
  for (let n = 1; !match.isOver(); n++) {
    if (hinted.includes(n)) play("hint", []);
    at += 1000 * (seconds[n] ?? 5);
    play(
      "pick",
      match.view().picks[0].map((card) => card.getCardIndex()),
    );
  }
  const { save, result } = checkGame({
    ...{ id, seed, startedAt, log, options: { game: "set", mode }, origin: "random" },
    ...{ revision: log.length, selection: [], elapsed: at, endedAt: startedAt + at, ...fields },
  });
  return { [`game:${id}`]: encode(save), [`result:${id}`]: encode(result) };
}
