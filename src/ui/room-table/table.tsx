import "./table.css";
import { Eye } from "@lucide/icons";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { SharedOptions } from "../../play/contest/options.ts";
import type { TableGame } from "../../play/rooms/client/table-game.ts";
import { mostFinds } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { RoomCode } from "../members/invitation.tsx";
import { after, LINGER_MS } from "../set/use-lingering.ts";
import { SetRule } from "../set-game/set-rule.tsx";
import { TableLayout } from "../table/layout.tsx";
import { useModeRule } from "../table/mode-rule.tsx";
import { gameName } from "../words/names.ts";
import { pickName } from "../words/set.ts";
import { Board } from "./board.tsx";
import { Seats, seatColour } from "./seats.tsx";
import { Status } from "./status.tsx";

interface RoomTableProps {
  game: TableGame;
  /** Shown once the game has ended, and its last pick has been seen. */
  result: ComponentChildren;
}

/** One table in a room, for a player or a watcher. */
export function RoomTable({ game, result }: RoomTableProps): JSX.Element {
  const { session } = game;
  const { options } = session;
  const { corner } = useRoom();
  const now = useComputed(() => ({ ...session.state.value, attempt: session.attempt.value }));
  const { view, attempt, result: outcome } = useAfterFrame(now);
  const isCutOff = !game.isLive.value && !outcome;
  const isWatching = game.seat === undefined;
  const isResultDue = useResultDue(!!outcome?.finished) && game.view.value.isOver;
  const rule = useModeRule(session, <SetRule mode={options.mode} />);
  // It follows the game by itself, a frame ahead of the rest of the screen.
  const board = useMemo(() => <Board game={game} />, [game]);

  return (
    <TableLayout
      game="shared"
      class={`room-table${isWatching ? " watched" : ""}${isCutOff ? " cut-off" : ""}`}
      title={gameName(options)}
      readings={<Seats game={game} view={view} />}
      corner={corner}
      above={
        <>
          <Finds {...{ options, view }} />
          {!isWatching && options.mode !== "classic" && rule.panel}
        </>
      }
      status={isCutOff ? t("room.reconnecting") : <Status {...{ options, view, attempt }} />}
      isWarning={isCutOff}
      actions={isWatching && <Watching />}
      dialogs={isResultDue && result}
    >
      {game.countdown.value === 0 && board}
    </TableLayout>
  );
}

function Watching(): JSX.Element {
  return (
    <>
      <p>
        <Icon of={Eye} />
        {t("room.watching")}
      </p>
      <RoomCode />
    </>
  );
}

/** A dash for each pick that the game can come to, in the colour of whoever took it. */
function Finds({ options, view }: { options: SharedOptions; view: ContestView }): JSX.Element {
  const { finders } = view;
  return (
    <div
      class="dashes"
      role="progressbar"
      aria-label={t("set.progress", { pick: pickName(view.mode) })}
      aria-valuenow={finders.length}
      aria-valuemax={mostFinds(view)}
    >
      {range(0, mostFinds(view)).map((find) => (
        <i
          key={find}
          data-done={find < finders.length || undefined}
          style={{ "--accent": seatColour(options, finders[find]) }}
        />
      ))}
    </div>
  );
}

/** A pick that ends the game is seen first, unless it was made before the screen was opened. */
function useResultDue(isFinished: boolean): boolean {
  const [isSeen, setSeen] = useState(isFinished);
  useLayoutEffect(
    () => (isFinished ? after(LINGER_MS, () => setSeen(true)) : undefined),
    [isFinished],
  );
  return isSeen || !isFinished;
}
