import "../set/rival.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import type { TableGame } from "../../play/rooms/client/table-game.ts";
import { LockOut } from "../computer/lock-out.tsx";
import { afterFrame } from "../kit/after-frame.ts";
import { SetBoard } from "../set/board.tsx";
import { Shelf } from "../set/shelf.tsx";
import { useTableCues } from "./cues.ts";
import { seatColour } from "./seats.tsx";

/** Given in place of nothing, so that a rival's miss shakes no cards here. */
const NO_CARDS: readonly number[] = [];

export function Board({ game }: { game: TableGame }): JSX.Element {
  const { session, seat } = game;
  const { view, result } = session.state.value;
  const attempt = session.attempt.value;
  useTableCues(session);
  // The pictures follow the buttons by a frame.
  useLayoutEffect(() => afterFrame(() => afterFrame(() => game.noteShown())), [view.found.length]);

  const finder = view.finders.at(-1);
  const rivals = finder === seat ? undefined : view.found.at(-1);
  return (
    <div style={{ "--rival": seatColour(session.options, finder) }}>
      <SetBoard
        session={session}
        Shelf={Shelf}
        wrong={attempt?.fault ? attempt.cards : NO_CARDS}
        taken={session.taken.value}
        // Only the last pick lingers. Any other would hold the new table back for all but its taker.
        rival={rivals && { cards: rivals, isLatest: !!result?.finished }}
      >
        <Delay game={game} />
      </SetBoard>
    </div>
  );
}

/** The player's lock-out or their wait, whichever ends later. */
function Delay({ game: { session, seat } }: { game: TableGame }): JSX.Element | null {
  const { view } = session.state.value;
  const lockedUntil = session.lockedUntil.value;
  const waitsUntil =
    seat !== undefined && session.options.players[seat]?.wait
      ? itemAt(view.seats, seat).waitsUntil
      : 0;
  return (
    <LockOut
      session={session}
      until={Math.max(lockedUntil, waitsUntil)}
      isWait={waitsUntil > lockedUntil}
    />
  );
}
