import "./rows.css";
import { WifiOff } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { Face } from "../members/face.tsx";
import { colourOf } from "../members/looks.ts";
import { namesOf } from "../members/names.ts";
import type { Box } from "../table/boxes.ts";
import { slide } from "../table/motion.ts";
import { standingLine } from "../words/standings.ts";
import { racersOf } from "./racers.ts";

/** On a wide screen, a column is no longer than this. */
const MOST_ROWS = 14;
/** A larger field gets lower rows on a phone. */
const MOST_ROOMY = 5;

/** A row for each racer, the best first. */
export function Rows({ game }: { game: RaceGame }): JSX.Element {
  const view = game.view.value;
  const members = useRoom().client.room.value?.members ?? [];
  const racers = racersOf(view);
  const names = namesOf(view.players);
  const list = useSliding(racers.map(({ seat }) => seat).join());
  const columns = Math.ceil(racers.length / MOST_ROWS);
  return (
    <ol
      ref={list}
      class={racers.length > MOST_ROOMY ? "racers many" : "racers"}
      style={{ "--rows": Math.ceil(racers.length / columns), "--columns": columns }}
    >
      {racers.map(({ seat, id, look, place, standing }) => {
        const isHere = members.some((member) => member.id === id && !member.isAway);
        return (
          <li
            key={seat}
            data-state={standing.state}
            aria-current={seat === game.seat || undefined}
            style={{ "--share": standing.share, "--colour": colourOf(look) }}
          >
            <b>{place}</b> <Face look={look} />
            <div>
              <bdi>{names[seat]}</bdi>{" "}
              {!isHere && standing.state === "playing" && (
                <span class="away" role="img" aria-label={t("room.away")}>
                  <Icon of={WifiOff} />
                </span>
              )}
              <p>{standingLine(game.options, standing)}</p>
            </div>
            <i class="way" />
          </li>
        );
      })}
    </ol>
  );
}

/** Whenever the order changes, a list's rows slide from where they were. */
function useSliding(order: string): { current: HTMLOListElement | null } {
  const list = useRef<HTMLOListElement>(null);
  const boxes = useRef(new Map<Element, Box>());
  useLayoutEffect(() => {
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = row;
      const [box, from] = [{ x, y, width, height }, boxes.current.get(row)];
      // A row of another width was measured before the window changed.
      if (from?.width === width && (from.x !== x || from.y !== y)) slide(row, box, from);
      boxes.current.set(row, box);
    }
  }, [order]);
  return list;
}
