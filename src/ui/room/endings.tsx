import { DoorClosed, WifiOff } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { replaceAddress } from "../../platform/history.ts";
import type { Problem } from "../../play/game/problem.ts";
import type { RoomClient } from "../../play/rooms/client/room-client.ts";
import { spacedCode } from "../../play/rooms/code.ts";
import { Button } from "../kit/button.tsx";
import { Fault } from "../page/fault.tsx";
import { describeProblem } from "../words/problems.ts";
import { isUnreachable, type Reason, reasonLine, WithoutRooms } from "./unreachable.tsx";

/** These may pass by themselves, or at the host's word. */
const PASSING: readonly Reason[] = ["taken", "full", "closed", "busy", "too-often", "not-saved"];

export function Mistyped({ problem }: { problem: Problem }): JSX.Element {
  return (
    <Fault title={t("problem.title")} text={describeProblem(problem)}>
      <ToFriends isMain />
    </Fault>
  );
}

/** Why the player is not in the room, and what they can do instead. */
export function ShutOut({ client, reason }: { client: RoomClient; reason: Reason }): JSX.Element {
  const mayPass = PASSING.includes(reason);
  return (
    <Fault
      title={t("room.named", { code: isolate(spacedCode(client.code)) })}
      icon={isUnreachable(reason) ? WifiOff : DoorClosed}
      text={reasonLine(reason)}
      comfort={client.ending.value ? undefined : t("room.reconnecting")}
    >
      {isUnreachable(reason) && <WithoutRooms reason={reason} />}
      {(mayPass || reason === "elsewhere") && (
        <Button tone="primary" onClick={() => client.rejoin()}>
          {t(mayPass ? "rummy.again" : "table.playHere")}
        </Button>
      )}
      {reason === "elsewhere" ? (
        <Button onClick={() => client.joinAsAnother()}>{t("room.asAnother")}</Button>
      ) : (
        <ToFriends isMain={!mayPass && !isUnreachable(reason)} />
      )}
    </Fault>
  );
}

function ToFriends({ isMain }: { isMain: boolean }): JSX.Element {
  return (
    <Button tone={isMain ? "primary" : undefined} onClick={() => replaceAddress("#/friends")}>
      {t("room.otherRoom")}
    </Button>
  );
}
