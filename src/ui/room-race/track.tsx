import "./track.css";
import { Flag } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { Face } from "../members/face.tsx";
import { placeLine } from "../words/standings.ts";
import { type Racer, racersOf } from "./racers.ts";
import { Reconnecting } from "./reconnecting.tsx";

/** In a larger field only the leaders have faces, and the rest are dots. */
const MOST_FACES = 8;
const LEADERS = 3;
/** Of racers who are level, so many peep out from behind the first. */
const MOST_FANNED = 2;

/** The whole field along one line, whose height never changes. */
export function Track({ game }: { game: RaceGame }): JSX.Element {
  const { client } = useRoom();
  const racers = racersOf(useAfterFrame(game.view));
  const me = racers.find(({ seat }) => seat === game.seat);
  const rivals = racers.filter((racer) => racer !== me);
  const faces = [
    ...(me ? [me] : []),
    ...rivals.slice(0, racers.length > MOST_FACES ? LEADERS : undefined),
  ];
  const members = client.room.value?.members ?? [];

  function runner(racer: Racer): JSX.Element {
    const { share, state } = racer.standing;
    const order = faces.indexOf(racer);
    const level = faces
      .slice(0, Math.max(0, order))
      .filter(({ standing }) => standing.share === share);
    const isHere = members.some(({ id, isAway }) => id === racer.id && !isAway);
    const style = {
      "--share": share,
      "--behind": Math.min(level.length, MOST_FANNED),
      zIndex: order < 0 ? 0 : MOST_FACES - order,
    };
    return (
      <span
        key={racer.seat}
        class={racer === me ? "runner own" : "runner"}
        data-out={state === "gaveUp" || (state === "playing" && !isHere) || undefined}
        style={style}
      >
        {order < 0 ? <i class="dot" /> : <Face look={racer.look} />}
      </span>
    );
  }

  if (client.link.value !== "live")
    return (
      <div class="track">
        <Reconnecting isRacing />
      </div>
    );
  return (
    <div
      class="track"
      role="img"
      aria-label={
        me?.place ? placeLine(me.place, racers.length) : t("unit.players", { n: racers.length })
      }
    >
      <b>
        {me?.place ?? "–"}
        <small>/{racers.length}</small>
      </b>
      {/* In the order of their seats, since an element that is moved loses its transition. */}
      <div>{racers.toSorted((a, b) => a.seat - b.seat).map(runner)}</div>
      <Icon of={Flag} />
    </div>
  );
}
