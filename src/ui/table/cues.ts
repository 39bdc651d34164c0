import { useLayoutEffect } from "preact/hooks";
import { type Cue, sound, vibrate } from "../../platform/feedback.ts";
import type { GiveUp } from "../../play/game/events.ts";
import type { Kind } from "../../play/game/match.ts";
import type { Session } from "../../play/game/session.ts";
import { streakOf } from "../../play/games/quick-run.ts";
import { useLibrary } from "../page/context.ts";

/** Gives a cue as a vibration and a sound, as far as the settings allow. */
export function useCue(): (cue: Cue, streak?: number) => void {
  const { current } = useLibrary().settings;
  return (cue, streak) => {
    if (current.peek().vibration) vibrate(cue);
    if (current.peek().sound) sound(cue, streak);
  };
}

/** Lets the player feel and hear each move and tap that they make. */
export function useCues<K extends Kind>(
  session: Session<K>,
  cueFor: (move: K["move"] | GiveUp | undefined) => Cue,
): void {
  const cue = useCue();
  useLayoutEffect(() => {
    let before = { log: session.state.peek().game.log, selection: session.selection.peek() };
    return session.changes.subscribe(() => {
      const { game, result } = session.state.peek();
      const now = { log: game.log, selection: session.selection.peek() };
      const move = now.log.length > before.log.length ? now.log.at(-1) : undefined;
      if (now.log !== before.log || now.selection !== before.selection)
        cue(result?.finished ? "finish" : cueFor(move), streakOf(game.log));
      before = now;
    });
  }, [session]);
}
