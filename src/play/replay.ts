import type { Match, Refusal } from "./match.ts";
import { RummyMatch, type RummyScreenView } from "./rummy-match.ts";
import type { Move, Options, Save } from "./save.ts";
import { SetMatch, type SetView } from "./set-match.ts";

export type View = SetView | RummyScreenView;

export function startMatch(options: Options, seed: string): Match<View> {
  return options.game === "set"
    ? new SetMatch(options.mode, seed)
    : new RummyMatch(options.ranks, seed);
}

/** A log that the engine does not accept. */
export class ReplayError extends Error {}

/** Playing and loading both go through here, so a save that replays is one that could be played. */
export function applyEvent(match: Match<View>, move: Move): Refusal | undefined {
  if (match.isOver()) return "game-over";
  return move.type === "giveUp" ? undefined : match.apply(move);
}

/** The match that a log leads to. Throws a `ReplayError` that names the first bad event. */
export function replay({
  options,
  seed,
  log,
}: Pick<Save, "options" | "seed" | "log">): Match<View> {
  const match = startMatch(options, seed);
  log.forEach((event, i) => {
    const previous = log[i - 1];
    const refusal =
      (previous?.type === "giveUp" && "game-over") ||
      (event.at < (previous?.at ?? 0) && "clock-runs-backwards") ||
      applyEvent(match, event);
    if (refusal) throw new ReplayError(`move ${i + 1} (${event.type}): ${refusal}`);
  });
  return match;
}
