import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { AnySession } from "../../play/games/save.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { SET } from "../../play/set/description.ts";
import { ForesightScreen } from "../foresight/screen.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { useRoom } from "../members/context.ts";
import { useRounds } from "../rummy/use-rounds.ts";
import { RummyScreen } from "../rummy-game/screen.tsx";
import { SetScreen } from "../set-game/screen.tsx";
import { ShelvedScreen } from "../set-game/shelved.tsx";
import { VenueContext } from "../table/venue.ts";
import { Basics } from "./basics.tsx";
import { Commentary } from "./commentary.tsx";
import { Standings } from "./standings.tsx";
import { Track } from "./track.tsx";

interface RoomRaceProps {
  game: RaceGame;
  /** Shown once the race is over. */
  result: ComponentChildren;
}

/** A racer's own table while they play, and otherwise the standings. */
export function RoomRace({ game, result }: RoomRaceProps): JSX.Element {
  const session = game.session.value;
  const hasEnded = useAfterFrame(game.hasEnded);
  return (
    <>
      {session && !hasEnded ? (
        <OwnTable key={session} {...{ game, session }} />
      ) : (
        <Standings {...{ game, result }} />
      )}
      <Commentary game={game} />
    </>
  );
}

function OwnTable({ game, session }: { game: RaceGame; session: AnySession }): JSX.Element {
  const { corner } = useRoom();
  // Made once, so that nothing that happens in the room redraws the cards.
  return useMemo(() => {
    const above = (
      <>
        <Track game={game} />
        <Basics session={session} options={game.options} />
      </>
    );
    return (
      <VenueContext.Provider value={{ corner, above }}>{screenOf(session)}</VenueContext.Provider>
    );
  }, [corner]);
}

function screenOf(session: AnySession): JSX.Element | null {
  if (session.is(SET)) {
    const Screen = session.options.mode === "classic" ? SetScreen : ShelvedScreen;
    return <Screen session={session} />;
  }
  if (!session.is(RUMMY)) return null;
  const Screen = session.options.mode === "foresight" ? ForesightScreen : RummyScreen;
  return <Screen session={session} />;
}

/** Drawn in the countdown, so that Foresight's rounds are known when the clock starts. */
export function RacePrepares({ game }: { game: RaceGame }): JSX.Element | null {
  const session = game.session.value;
  return session?.is(RUMMY) ? <Rounds session={session} /> : null;
}

function Rounds({ session }: { session: RummySession }): null {
  useRounds(session);
  return null;
}
