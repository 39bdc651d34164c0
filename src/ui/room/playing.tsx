import type { JSX } from "preact";
import type { LiveGame } from "../../play/rooms/client/live-game.ts";
import { RaceGame } from "../../play/rooms/client/race-game.ts";
import { TableGame } from "../../play/rooms/client/table-game.ts";
import { RacePrepares, RoomRace } from "../room-race/room-race.tsx";
import { RoomResult } from "../room-result/room-result.tsx";
import { RoomTable } from "../room-table/table.tsx";
import { Countdown } from "./countdown.tsx";

interface PlayingProps {
  game: LiveGame;
  onAnother(): void;
}

/** A game, from its countdown to its Result. */
export function Playing({ game, onAnother }: PlayingProps): JSX.Element | null {
  if (game.countdown.value > 0)
    return (
      <>
        <Countdown game={game} />
        {game instanceof RaceGame && <RacePrepares game={game} />}
      </>
    );
  const result = <RoomResult game={game} onAnother={onAnother} />;
  if (game instanceof TableGame) return <RoomTable game={game} result={result} />;
  return game instanceof RaceGame ? <RoomRace game={game} result={result} /> : null;
}
