import { Check, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";
import type { Choice, GameView, RoomView } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { obstacleToStart, optionsOf, playersOf } from "../members/state.ts";
import { refusalLine, wayName } from "../members/words.ts";
import { AgainButton } from "../result/again.tsx";
import { variantName } from "../words/names.ts";

/** Says that this player is ready for the next game, under a line on what that waits for. */
export function Rematch({ played }: { played: GameView }): JSX.Element | null {
  const { client } = useRoom();
  const [room, me] = [client.room.value, client.me.value];
  if (!room || !me) return null;
  const disabled = client.link.value !== "live";
  const toggle = (): void =>
    client.send({ type: "ready", game: played.number, isReady: !me.isReady });
  const join = (): void => client.send({ type: "watch", isWatching: false });
  return (
    <>
      <p aria-live="polite">{awaited(client, room, played.choice)}</p>
      {me.isWatching ? (
        <Button tone="primary" icon={Play} disabled={disabled} onClick={join}>
          {t("home.play")}
        </Button>
      ) : (
        <AgainButton disabled={disabled} pressed={me.isReady} onDeal={toggle}>
          {me.isReady && <Icon of={Check} />}
          {t("contest.rematch")}
        </AgainButton>
      )}
    </>
  );
}

function awaited(client: RoomClient, room: RoomView, last: Choice): string {
  if (client.link.value !== "live") return t("room.reconnecting");
  const obstacle = obstacleToStart(room) ?? client.refusal.value?.reason;
  if (obstacle) return refusalLine(obstacle);
  const players = playersOf(room);
  const n = players.filter(({ isReady }) => isReady).length;
  const name = choiceName(room.choice);
  return facts(
    name !== choiceName(last) && t("placed.next", { name }),
    t("placed.readyCount", { n, total: players.length }),
  );
}

function choiceName(choice: Choice): string {
  return facts(variantName(optionsOf(choice)), wayName(choice.way));
}
