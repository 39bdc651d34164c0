// Each game's screens. The shell looks them up here.

import { h, type JSX } from "preact";
import { COMPUTER } from "../../play/contest/computer.ts";
import { TOGETHER } from "../../play/contest/together.ts";
import type { GameKind } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import { SET } from "../../play/set/description.ts";
import { onDemand } from "../page/on-demand.tsx";
import { SetScreen } from "../set-game/screen.tsx";

export const SCREENS = {
  set: {
    Table: SetScreen,
    Review: onDemand(async () => (await import("../review/set.tsx")).SetReview),
    Lesson: onDemand(async () => (await import("../lessons/set.tsx")).SetLesson),
    Modes: onDemand(async () => (await import("../modes/set.tsx")).SetModes),
  },
  rummy: {
    Table: onDemand(async () => (await import("../rummy-game/screen.tsx")).RummyScreen),
    Review: onDemand(async () => (await import("../review/rummy.tsx")).RummyReview),
    Lesson: onDemand(async () => (await import("../lessons/rummy.tsx")).RummyLesson),
    Modes: onDemand(async () => (await import("../modes/rummy.tsx")).RummyModes),
  },
  together: {
    Table: onDemand(async () => (await import("../together/screen.tsx")).TogetherScreen),
    Review: onDemand(async () => (await import("../review/contest.tsx")).ContestReview),
    Modes: onDemand(async () => (await import("../modes/together.tsx")).TogetherModes),
  },
  computer: {
    Table: onDemand(async () => (await import("../computer/screen.tsx")).ComputerScreen),
    Review: onDemand(async () => (await import("../review/contest.tsx")).ContestReview),
    Modes: onDemand(async () => (await import("../modes/computer.tsx")).ComputerModes),
  },
} satisfies Record<GameKind, object>;

/** A game on its table, or in review. Each screen is given only a session of its own game. */
export function GameScreen({
  session,
  as,
}: {
  session: AnySession;
  as: "Table" | "Review";
}): JSX.Element | null {
  const { id } = session;
  const { set, rummy, together, computer } = SCREENS;
  if (session.is(SET)) return h(set[as], { key: id, session });
  if (session.is(RUMMY)) return h(rummy[as], { key: id, session });
  if (session.is(TOGETHER)) return h(together[as], { key: id, session });
  return session.is(COMPUTER) ? h(computer[as], { key: id, session }) : null;
}
