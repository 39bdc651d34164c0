import { GAMES, type Tally } from "../games.ts";
import type { GameEvent } from "./log.ts";
import type { Match, Refusal } from "./match.ts";
import type { Save } from "./save.ts";

/** A log that the engine does not accept. */
export class ReplayError extends Error {}

/** Playing and loading both go through here, so a save that replays is one that could be played. */
export function applyEvent(match: Match, event: GameEvent): Refusal | undefined {
  if (match.isOver()) return "game-over";
  return event.type === "giveUp" ? undefined : match.apply(event, event.at);
}

/** The match that a log leads to. Throws a `ReplayError` that names the first bad event. */
export function replay(game: Pick<Save, "options" | "seed" | "log">): Match<unknown, Tally> {
  const { options, seed, log } = game;
  const match = GAMES[options.game].start(options, seed);
  const penalty = (): number => GAMES[options.game].penalty?.(options, match.tally()) ?? 0;
  log.forEach((event, i) => {
    const previous = log[i - 1];
    const [step, before] = [event.at - (previous?.at ?? 0), penalty()];
    const refusal =
      (previous?.type === "giveUp" && "game-over") ||
      (step < 0 && "clock-runs-backwards") ||
      applyEvent(match, event) ||
      (step < penalty() - before && "penalty-not-paid");
    if (refusal) throw new ReplayError(`move ${i + 1} (${event.type}): ${refusal}`);
  });
  return match;
}
