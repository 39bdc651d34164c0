import { type ComponentProps, type FunctionComponent, h, type JSX } from "preact";
import { COMPUTER } from "../../play/contest/computer.ts";
import { TOGETHER } from "../../play/contest/together.ts";
import type { GameKind } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { SET } from "../../play/set/description.ts";
import type { SetSession } from "../../play/set/match.ts";
import { onDemand } from "../page/on-demand.tsx";
import { SetScreen } from "../set-game/screen.tsx";

export const ShelvedScreen = onDemand(
  async () => (await import("../set-game/shelved.tsx")).ShelvedScreen,
);

const RummyScreen = onDemand(async () => (await import("../rummy-game/screen.tsx")).RummyScreen);
export const ForesightScreen = onDemand(
  async () => (await import("../foresight/screen.tsx")).ForesightScreen,
);

function RummyTable({ session }: { session: RummySession }): JSX.Element {
  return h(session.options.mode === "foresight" ? ForesightScreen : RummyScreen, { session });
}

/** Classic's is in the entry, since it is where most first visits go. */
export const TABLES = {
  set: ({ session }: { session: SetSession }) =>
    h(session.options.mode === "classic" ? SetScreen : ShelvedScreen, { session }),
  rummy: Object.assign(RummyTable, { fetchCode: RummyScreen.fetchCode }),
  together: onDemand(async () => (await import("../together/screen.tsx")).TogetherScreen),
  computer: onDemand(async () => (await import("../computer/screen.tsx")).ComputerScreen),
} satisfies Record<GameKind, unknown>;

/** A screen for each game, which is given only a session of that game. */
type Screens = { [Kind in GameKind]: FunctionComponent<ComponentProps<(typeof TABLES)[Kind]>> };

export function GameScreen({
  session,
  screens,
}: {
  session: AnySession;
  screens: Screens;
}): JSX.Element | null {
  const key = session.id;
  if (session.is(SET)) return h(screens.set, { key, session });
  if (session.is(RUMMY)) return h(screens.rummy, { key, session });
  if (session.is(TOGETHER)) return h(screens.together, { key, session });
  return session.is(COMPUTER) ? h(screens.computer, { key, session }) : null;
}
