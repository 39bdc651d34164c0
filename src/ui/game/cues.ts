import { useEffect } from "preact/hooks";
import { type Cue, sound, vibrate } from "../../platform/feedback.ts";
import type { Session, SessionState } from "../../play/session.ts";
import { useLibrary } from "../library.ts";

/** Gives a cue as a vibration and a sound, as far as the settings allow. */
export function useCue(): (cue: Cue) => void {
  const { current } = useLibrary().settings;
  return (cue) => {
    if (current.peek().vibration) vibrate(cue);
    if (current.peek().sound) sound(cue);
  };
}

/** Lets the player feel and hear each change that they make to a game. */
export function Cues({ session }: { session: Session }): null {
  const cue = useCue();
  useEffect(() => {
    let before = session.state.peek();
    return session.state.subscribe((after) => {
      if (after !== before) cue(cueFor(before, after));
      before = after;
    });
  }, [session]);
  return null;
}

function cueFor(before: SessionState, { save, view, result }: SessionState): Cue {
  if (result?.finished) return "finish";
  if (view.game === "set" && view.fault) return "bad";
  switch (save.log.length > before.save.log.length && save.log.at(-1)?.type) {
    case "pick":
    case "meld":
    case "kinds":
      return "good";
    case "miss":
      return view.game === "set" && view.last?.fault?.harmless ? "tap" : "bad";
    case "roll":
      return "roll";
    default:
      return "tap";
  }
}
