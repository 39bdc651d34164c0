import type { ComponentChildren, JSX } from "preact";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import { SET } from "../../play/set/description.ts";
import { ForesightScreen } from "../foresight/screen.tsx";
import { RummyScreen } from "../rummy-game/screen.tsx";
import { SetScreen } from "../set-game/screen.tsx";
import { ShelvedScreen } from "../set-game/shelved.tsx";

interface RoomRaceProps {
  game: RaceGame;
  /** Shown once the race is over. */
  result: ComponentChildren;
}

export function RoomRace({ game, result }: RoomRaceProps): JSX.Element | null {
  const session = game.session.value;
  if (!session || game.hasEnded.value) return <>{game.view.value.isOver && result}</>;
  if (session.is(SET)) {
    const Screen = session.options.mode === "classic" ? SetScreen : ShelvedScreen;
    return <Screen key={session} session={session} />;
  }
  if (!session.is(RUMMY)) return null;
  const Screen = session.options.mode === "foresight" ? ForesightScreen : RummyScreen;
  return <Screen key={session} session={session} />;
}

export function RacePrepares(_: { game: RaceGame }): null {
  return null;
}
