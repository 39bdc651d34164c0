// Each game's screens. The shell looks them up here.
import type { FunctionComponent, JSX } from "preact";
import type { Session } from "../play/game/session.ts";
import type { GameKind } from "../play/games.ts";
import { RummyScreen } from "./rummy/screen.tsx";
import { SetScreen } from "./set/screen.tsx";
import { onDemand } from "./shell/on-demand.tsx";

/** Each is given only sessions of its own game. */
type SessionScreen = FunctionComponent<{ session: Session<never> }>;

export const SCREENS = {
  set: {
    Table: SetScreen,
    Review: onDemand(async () => (await import("./review/set.tsx")).SetReview),
    Lesson: onDemand(async () => (await import("./lessons/set.tsx")).SetLesson),
    Modes: onDemand(async () => (await import("./modes/set.tsx")).SetModes),
  },
  rummy: {
    Table: RummyScreen,
    Review: onDemand(async () => (await import("./review/rummy.tsx")).RummyReview),
    Lesson: onDemand(async () => (await import("./lessons/rummy.tsx")).RummyLesson),
    Modes: onDemand(async () => (await import("./modes/rummy.tsx")).RummyModes),
  },
  together: {
    Table: onDemand(async () => (await import("./together/screen.tsx")).TogetherScreen),
    Review: onDemand(async () => (await import("./review/contest.tsx")).ContestReview),
    Modes: onDemand(async () => (await import("./modes/together.tsx")).TogetherModes),
  },
  computer: {
    Table: onDemand(async () => (await import("./computer/screen.tsx")).ComputerScreen),
    Review: onDemand(async () => (await import("./review/contest.tsx")).ContestReview),
    Modes: onDemand(async () => (await import("./modes/computer.tsx")).ComputerModes),
  },
} satisfies Record<
  GameKind,
  {
    Table: SessionScreen;
    Review: SessionScreen;
    Lesson?: FunctionComponent;
    Modes: FunctionComponent;
  }
>;

/** A game on its table, or in review. */
export function GameScreen({
  session,
  as,
}: {
  session: Session;
  as: "Table" | "Review";
}): JSX.Element {
  const Screen: SessionScreen = SCREENS[session.options.game][as];
  return <Screen key={session.id} session={session as Session<never>} />;
}
