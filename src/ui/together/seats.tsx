import "./seats.css";
import { Hourglass, Lock } from "@lucide/icons";
import type { JSX } from "preact";
import { type Claim, itemAt } from "../../engine/index.ts";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { SeatShape } from "../contest/avatar.tsx";
import { SEAT_KEYS } from "../contest/keys.ts";
import { Icon } from "../kit/icon.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useFlow, useLibrary } from "../page/context.ts";
import { keyLabel, showsKeys } from "../set/keys.ts";
import { numberIn, pressHandlers } from "../table/press.ts";
import { useCountdown, wholeSeconds } from "../table/use-countdown.ts";
import { seatName } from "../words/contest.ts";
import { callIn } from "../words/together.ts";

interface SeatsProps {
  session: ContestSession;
  options: ContestOptions;
}

/** A button for each player. The first finger to land, or key to go down, claims the table. */
export function Seats({ session, options }: SeatsProps): JSX.Element {
  const { isRunning } = useFlow();
  const settings = useLibrary().settings.current.value;
  const { seats } = session.state.value.view;

  function claim(seat: number): void {
    if (isRunning.peek()) session.play({ type: "claim", seat });
  }

  const press = pressHandlers(claim, (target) => numberIn(target, "seat"));
  useKeys(({ code, repeat }) => {
    const seat = SEAT_KEYS.indexOf(code);
    if (seats[seat] && settings.letterKeys && !repeat) claim(seat);
  });

  return (
    <div
      class="seats"
      role="group"
      aria-label={t("together.seats")}
      onContextMenu={(event) => event.preventDefault()}
      {...press}
    >
      {seats.map((_, seat) => (
        <Seat
          key={seat}
          {...{ session, options, seat }}
          shortcut={showsKeys(settings) ? keyLabel(SEAT_KEYS[seat]) : undefined}
        />
      ))}
    </div>
  );
}

function Seat({
  session,
  options,
  seat,
  shortcut,
}: SeatsProps & { seat: number; shortcut: string | undefined }): JSX.Element {
  const isRunning = useFlow().isRunning.value;
  const { seats, claim, finders, mode } = session.state.value.view;
  const { points, lockedUntil, waitsUntil } = itemAt(seats, seat);
  const name = seatName(options, seat);
  const delay = useCountdown(session, Math.max(lockedUntil, waitsUntil));
  const claimLeft = useCountdown(session, claim?.until ?? 0);
  const hindrance = session.elapsed() < lockedUntil ? "locked" : "waiting";
  const state = delay > 0 ? hindrance : turnOf(seat, claim);
  const seconds = wholeSeconds(delay || claimLeft);

  return (
    <button
      type="button"
      class="seat"
      data-seat={seat}
      data-state={state}
      aria-label={t("together.seat", { name, n: points })}
      aria-description={state === "free" ? undefined : t("together.seatState", { state, seconds })}
      aria-disabled={!isRunning || (state !== "free" && state !== "claiming") || undefined}
      aria-keyshortcuts={shortcut}
    >
      <span class="seat-face">
        <b class="seat-points" data-pile={finders.at(-1) === seat ? "found" : undefined}>
          {points}
        </b>
        <SeatShape seat={seat} />
        <span class="seat-words">
          <bdi translate={false}>{name}</bdi>
          {shortcut && <kbd>{shortcut}</kbd>}
          <b class="seat-call">
            {delay > 0 && <Icon of={hindrance === "locked" ? Lock : Hourglass} />}
            {claim && state === "watching" && <SeatShape seat={claim.seat} />}
            <bdi>{state === "free" ? callIn(mode) : duration(1000 * seconds, 0)}</bdi>
          </b>
        </span>
        {claim && state === "claiming" && (
          <i
            // A new element starts its animation from the time that is left now.
            key={claimLeft}
            class="seat-fuse"
            style={{
              inlineSize: `${(100 * claimLeft) / (claim.until - claim.since)}%`,
              animationDuration: `${claimLeft}ms`,
              animationPlayState: isRunning ? "running" : "paused",
            }}
          />
        )}
      </span>
    </button>
  );
}

function turnOf(seat: number, claim: Claim | undefined): "free" | "claiming" | "watching" {
  if (!claim) return "free";
  return claim.seat === seat ? "claiming" : "watching";
}
