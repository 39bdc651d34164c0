import { useLayoutEffect } from "preact/hooks";
import type { Cue } from "../../platform/feedback.ts";
import type { GiveUp } from "../../play/game/events.ts";
import type { Kind } from "../../play/game/match.ts";
import type { Session } from "../../play/game/session.ts";
import { streakOf } from "../../play/games/quick-run.ts";
import { afterFrame } from "../kit/after-frame.ts";
import { useLibrary } from "../page/context.ts";

type Feedback = typeof import("../../platform/feedback.ts");

let feedback: Promise<Feedback> | undefined;

/** Its code is fetched after the first cards. Without it the game is silent, and no worse. */
export function withFeedback(use: (feedback: Feedback) => void): void {
  afterFrame(() => {
    feedback ??= import("../../platform/feedback.ts");
    feedback.then(use, () => undefined);
  });
}

/** Gives a cue as a vibration and a sound, after the frame and as far as the settings allow. */
export function useCue(): (cue: Cue, streak?: number) => void {
  const { current } = useLibrary().settings;
  const hasSound = current.value.sound;
  useLayoutEffect(
    () => withFeedback(({ prepareAudio }) => hasSound && prepareAudio(() => current.peek().sound)),
    [hasSound],
  );
  return (cue, streak) =>
    withFeedback(({ sound, vibrate }) => {
      if (current.peek().vibration) vibrate(cue);
      if (current.peek().sound) sound(cue, streak);
    });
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
