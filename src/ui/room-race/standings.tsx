import "./standings.css";
import { Flag } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { clockTime } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { Button } from "../kit/button.tsx";
import { useTicking } from "../kit/use-ticking.ts";
import { useRoom } from "../members/context.ts";
import { RoomCode } from "../members/invitation.tsx";
import { Main } from "../page/main.tsx";
import { variantName } from "../words/names.ts";
import { finishLine, placeLine } from "../words/standings.ts";
import { racersOf } from "./racers.ts";
import { Reconnecting } from "./reconnecting.tsx";
import { Rows } from "./rows.tsx";

/** The race as a watcher sees it, and a racer who has finished. */
export function Standings({
  game,
  result,
}: {
  game: RaceGame;
  result: ComponentChildren;
}): JSX.Element {
  const { client, corner, back, end } = useRoom();
  const { options } = game;
  const { isOver } = game.view.value;
  const mode = options.mode ? variantName(options) : t("game.rummy");
  const title = t("standings.title", { mode });
  const isLive = client.link.value === "live";
  return (
    <Main title={title} felt={options.game}>
      <div class="standings">
        <header>
          {back}
          <div>
            <h1>{title}</h1>
            {isLive ? <RaceTime game={game} /> : <Reconnecting isRacing={false} />}
          </div>
          {corner}
        </header>
        {game.seat === undefined ? <RoomCode /> : <OwnScore game={game} />}
        <Rows game={game} />
        {client.isHost.value && isLive && !isOver && (
          <Button tone="paper" icon={Flag} onClick={end}>
            {t("room.end")}
          </Button>
        )}
      </div>
      {isOver && result}
    </Main>
  );
}

function RaceTime({ game }: { game: RaceGame }): JSX.Element {
  const { isOver } = game.view.value;
  useTicking(game, !isOver);
  return (
    <small>
      {game.seat === undefined && <span>{t("room.watching")}</span>}{" "}
      {!isOver && <span role="timer">{clockTime(game.elapsed())}</span>}
    </small>
  );
}

function OwnScore({ game }: { game: RaceGame }): JSX.Element | null {
  const result = game.session.value?.state.value.result;
  const racers = racersOf(game.view.value);
  const me = racers.find(({ seat }) => seat === game.seat);
  if (!result || !me) return null;
  // The place is the server's, which may not have heard of the last move yet.
  const place = me.standing.state === "playing" ? undefined : me.place;
  return (
    <p class="own-score" role="status">
      <b>{result.finished ? finishLine(result) : t("result.headline", { verdict: "givenUp" })}</b>{" "}
      <span>{place && placeLine(place, racers.length)}</span>
    </p>
  );
}
