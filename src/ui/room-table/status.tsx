import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { itemAt, LOCK_OUT_MS, setCardAt } from "../../engine/index.ts";
import { duration, facts, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { SharedOptions } from "../../play/contest/options.ts";
import type { Attempt } from "../../play/rooms/client/table-session.ts";
import { Cards } from "../cards/cards.tsx";
import { namesOf } from "../members/names.ts";
import { LastPick } from "../set/last-pick.tsx";
import { cardName, newCards, taskOf } from "../words/set.ts";
import { setStatus } from "../words/set-status.ts";
import { seatColour } from "./seats.tsx";

interface StatusProps {
  options: SharedOptions;
  view: ContestView;
  attempt: Attempt | undefined;
}

/** The player's own pick as it was judged, or else the last one taken and who took it. */
export function Status({ options, view, attempt }: StatusProps): JSX.Element {
  const finds = view.found.length;
  const own = attempt?.state !== "late" && attempt?.table === finds ? attempt : undefined;
  const late = attempt?.state === "late" ? attempt : undefined;
  // A rival's miss changes the view, and is no news.
  const dealt = useMemo(() => view, [finds]);
  return (
    // A new element for each piece of news, so that it is announced.
    <div key={`${finds} ${own?.at} ${late?.at}`}>
      {own && <Verdict attempt={own} view={dealt} />}
      {!own && (finds > 0 ? <Taken {...{ options, late }} view={dealt} /> : task(dealt))}
    </div>
  );
}

/** Sprint's own task is to find all of its sets alone. */
function task(view: ContestView): string {
  return taskOf(view.modeName === "sprint" ? { ...view, modeName: "classic" } : view);
}

function Verdict({ attempt, view }: { attempt: Attempt; view: ContestView }): JSX.Element {
  const [{ fault }, name] = [attempt, view.mode.pickName];
  const praise = name ? t("set.foundNamed", { pick: name }) : t("set.found");
  return (
    <>
      <LastPick pick={{ cards: attempt.cards.map(setCardAt), fault, name, praise }} />
      {fault && <span class="spoken"> {t("computer.lockedOut", { n: LOCK_OUT_MS / 1000 })}</span>}
    </>
  );
}

function Taken({
  options,
  view,
  late,
}: Omit<StatusProps, "attempt"> & { late: Attempt | undefined }): JSX.Element {
  // Nobody was ahead of a wrong pick, or of one in the very same instant.
  const rival = !late?.fault && late?.rival?.by ? late.rival : undefined;
  const seat = rival?.seat ?? itemAt(view.finders, view.finders.length - 1);
  const cards = itemAt(view.found, view.finders.lastIndexOf(seat));
  const name = isolate(itemAt(namesOf(options.players), seat));
  const you = seat === options.seat;
  const note = late && !rival ? t("shared.late") : setStatus(view).note;
  const wait = options.players[options.seat ?? -1]?.wait;
  return (
    <div
      class="last-pick"
      style={{ "--cards": cards.length, "--rival": seatColour(options, seat) }}
    >
      <Cards cards={cards} decorative />
      <span>
        <span class="pill" data-tone={you ? "good" : "rival"}>
          {rival
            ? t("shared.before", { name, time: gap(rival.by) })
            : t("shared.took", { name, you })}
        </span>{" "}
        {note && <small>{note}</small>}
        <span class="spoken">
          {" "}
          {facts(
            t("together.has", { name, n: itemAt(view.seats, seat).points }),
            series(cards.map(cardName)),
            !!wait && t("computer.wait", { n: wait }),
            newCards(view),
          )}
        </span>
      </span>
    </div>
  );
}

/** With as many decimals as it takes not to read as nothing. */
function gap(milliseconds: number): string {
  return duration(milliseconds, Math.max(1, 4 - String(milliseconds).length));
}
