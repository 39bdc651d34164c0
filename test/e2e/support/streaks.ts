import { addDays } from "../../../src/play/game/days.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { DAILY_NAMES, loadRules } from "../../../src/play/games/list.ts";
import { startSession } from "../../../src/play/games/save.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { dailyGame, nextMove, stateOf, viewOf } from "../../play/support/games.ts";

/** The results of a Set puzzle on each of so many days, up to `last`. */
export function streakUpTo(last, length) {
  const results = Array.from({ length }, (_, i) => {
    const day = addDays(last, -i);
    const startedAt = Date.parse(`${day}T00:00Z`);
    return {
      ...{ version: 1, id: `daily${day.replaceAll("-", "")}`, ...dailyDeal("set", day) },
      ...{ origin: "daily", day, startedAt, endedAt: startedAt + 70_000 },
      ...{ finished: true, assisted: false, elapsed: 70_000 },
      tally: { game: "set", sets: 6, misses: 0 },
    };
  });
  return Object.fromEntries(results.map((result) => [`result:${result.id}`, result]));
}

/** The records of a date's three games, played to their ends in order. */
export async function playedOn(day) {
  await loadRules();
  const records = DAILY_NAMES.flatMap((name, i) => {
    const session = startSession(dailyGame(name, day));
    while (!stateOf(session).result) {
      const [pick] = viewOf(session).picks ?? [];
      session.play(pick ? { type: "pick", cards: indexesOf(pick) } : nextMove(session));
    }
    const { save, result } = stateOf(session);
    const at = Date.parse(`${day}T00:0${i}Z`);
    const stamp = { version: 3, startedAt: at, endedAt: at };
    return [
      [`game:${save.id}`, { ...save, ...stamp }],
      [`result:${save.id}`, { ...result, ...stamp }],
      [`slot:daily/${name}/${day}`, { version: 3, games: [save.id] }],
    ];
  });
  return Object.fromEntries(records);
}
