import "./lobby.css";
import { Play } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import type { RoomView } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { useRoom } from "../members/context.ts";
import { namesOf } from "../members/names.ts";
import { obstacleToStart, playersOf } from "../members/state.ts";
import { refusalLine } from "../members/words.ts";
import { Page } from "../page/page.tsx";
import { NextGame } from "./choice.tsx";
import { InvitePoster } from "./invite.tsx";
import { Members } from "./members.tsx";

/** The members come last, so that no control moves when someone joins. */
export function Lobby({ room }: { room: RoomView }): JSX.Element {
  const { client, corner } = useRoom();
  return (
    <Page title={t("room.title", { isMine: client.isHost.value })} aside={corner}>
      <div class="lobby">
        <InvitePoster isClosed={room.isClosed} />
        <NextGame choice={room.choice} />
        <Members room={room} />
      </div>
      <div class="lobby-start">
        <p role="status">
          {client.link.value === "live" ? awaited(room, client.you.value) : t("room.reconnecting")}
        </p>
        {client.isHost.value ? <Start room={room} /> : <Rematch room={room} />}
      </div>
    </Page>
  );
}

/** What the next game is waiting for. A host who can start it is told how many would play. */
function awaited(room: RoomView, you: number | undefined): string {
  const obstacle = obstacleToStart(room);
  if (room.host === you)
    return obstacle ? refusalLine(obstacle) : t("unit.players", { n: playersOf(room).length });
  const place = room.members.findIndex(({ id }) => id === room.host);
  const name = isolate(namesOf(room.members)[place] ?? "");
  return t("room.awaitsHost", { name, isAway: room.members[place]?.isAway ?? false });
}

function Start({ room }: { room: RoomView }): JSX.Element {
  const { client } = useRoom();
  return (
    <Button
      tone="primary"
      icon={Play}
      disabled={client.link.value !== "live" || !!obstacleToStart(room)}
      onClick={() => client.send({ type: "start" })}
    >
      {t("race.start")}
    </Button>
  );
}

/** A rematch needs every player, so one who has put the Result away is asked here. */
function Rematch({ room }: { room: RoomView }): JSX.Element | null {
  const { client } = useRoom();
  const [me, game] = [client.me.value, room.game?.number];
  if (!game || !me || me.isWatching || !playersOf(room).some(({ isReady }) => isReady)) return null;
  return (
    <Button
      tone="primary"
      disabled={me.isReady || client.link.value !== "live"}
      onClick={() => client.send({ type: "ready", game, isReady: true })}
    >
      {t("contest.rematch")}
    </Button>
  );
}
