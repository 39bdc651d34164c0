import "./seats.css";
import { Hourglass, Lock, WifiOff } from "@lucide/icons";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { itemAt } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { SharedOptions } from "../../play/contest/options.ts";
import type { TableGame } from "../../play/rooms/client/table-game.ts";
import { Drawing } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { Face } from "../members/face.tsx";
import { colourOf } from "../members/looks.ts";
import { namesOf } from "../members/names.ts";
import { useCountdown, wholeSeconds } from "../table/use-countdown.ts";

export function seatColour(
  { players }: SharedOptions,
  seat: number | undefined,
): string | undefined {
  return seat === undefined ? undefined : colourOf(itemAt(players, seat).look);
}

/** Everyone's face and points. The picks fly to them. */
export function Seats({ game, view }: { game: TableGame; view: ContestView }): JSX.Element {
  const { players } = game.view.value;
  const members = useRoom().client.room.value?.members ?? [];
  const isThere = (id: number): boolean => members.some((each) => each.id === id && !each.isAway);
  const names = namesOf(game.session.options.players);
  return (
    <div
      class="room-seats"
      role="group"
      aria-label={t("together.seats")}
      data-pair={players.length === 2 || undefined}
      data-crowded={players.length > 4 || undefined}
      style={{ "--across": players.length > 4 ? Math.ceil(players.length / 2) : players.length }}
    >
      {players.map(({ id }, seat) => (
        <Seat key={id} {...{ game, view, seat }} name={itemAt(names, seat)} isAway={!isThere(id)} />
      ))}
    </div>
  );
}

interface SeatProps {
  game: TableGame;
  view: ContestView;
  seat: number;
  name: string;
  isAway: boolean;
}

function Seat({ game: { session }, view, seat, name, isAway }: SeatProps): JSX.Element {
  const { look, wait } = itemAt(session.options.players, seat);
  const { points, lockedUntil, waitsUntil } = itemAt(view.seats, seat);
  const isMine = seat === session.options.seat;
  const until = session.state.peek().result ? 0 : Math.max(lockedUntil, wait ? waitsUntil : 0);
  const seconds = wholeSeconds(useCountdown(session, until));
  const state = until === lockedUntil ? "locked" : "waiting";
  const mark = isAway ? WifiOff : seconds > 0 && (state === "locked" ? Lock : Hourglass);
  // A signal, so that it is in place before the pictures look for it.
  const pile = useComputed(() => {
    if (isMine) return "found";
    return session.state.value.view.finders.at(-1) === seat ? "rival" : undefined;
  });
  const description = facts(
    isMine && t("computer.you"),
    isAway ? t("room.away") : seconds > 0 && t("together.seatState", { state, seconds }),
  );
  return (
    <div
      role="img"
      aria-label={t("together.seat", { name, n: points })}
      aria-description={description || undefined}
      aria-current={isMine || undefined}
      data-scored={view.finders.at(-1) === seat || undefined}
      data-away={isAway || undefined}
      style={{ "--seat": colourOf(look) }}
    >
      <span data-pile={pile}>
        <Face look={look} />
        {mark && <Drawing of={mark} />}
      </span>
      <bdi>{name}</bdi>
      <b key={points}>{t("stats.number", { n: points })}</b>
    </div>
  );
}
