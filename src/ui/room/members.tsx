import "./members.css";
import { Crown, Pencil } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Member, RoomView } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { useRoom } from "../members/context.ts";
import { Face } from "../members/face.tsx";
import { namesOf } from "../members/names.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { useComings } from "./comings.ts";

const MemberSheet = onDemand(async () => (await import("./member-sheet.tsx")).MemberSheet);

/** Who is in the room, with this player first. They can open their own entry, and the host any. */
export function Members({ room }: { room: RoomView }): JSX.Element {
  const { client, leave } = useRoom();
  const [opened, open] = useState<number>();
  const [you, names] = [client.you.value, namesOf(room.members)];
  const named = room.members.map((member, i) => ({ ...member, shownAs: itemAt(names, i) }));
  const here = named.filter(({ isAway }) => !isAway);
  const comings = useComings(here);
  const canOpen = (id: number): boolean => id === you || client.isHost.value;
  const inSheet = named.find(({ id }) => id === opened && canOpen(id));
  useFetchAhead(MemberSheet);

  return (
    <Panel
      title={t("room.here", { n: here.length })}
      aside={
        <Button tone="link" onClick={leave}>
          {t("room.leave")}
        </Button>
      }
    >
      <ul class="members">
        {named
          .toSorted((a, b) => Number(b.id === you) - Number(a.id === you))
          .map((member) => (
            <li key={member.id} data-away={member.isAway || undefined}>
              {canOpen(member.id) ? (
                <button type="button" aria-haspopup="dialog" onClick={() => open(member.id)}>
                  <Entry {...{ room, member }} name={member.shownAs} isMe={member.id === you} />
                </button>
              ) : (
                <div>
                  <Entry {...{ room, member }} name={member.shownAs} isMe={false} />
                </div>
              )}
            </li>
          ))}
      </ul>
      <p class="spoken" aria-live="polite">
        <span key={comings.number}>{comings.line}</span>
      </p>
      {inSheet && (
        <MemberSheet
          room={room}
          member={inSheet}
          name={inSheet.shownAs}
          onClose={() => open(undefined)}
        />
      )}
    </Panel>
  );
}

interface EntryProps {
  room: RoomView;
  member: Member;
  name: string;
  isMe: boolean;
}

function Entry({ room, member, name, isMe }: EntryProps): JSX.Element {
  const { look, wins, wait, isAway, isWatching } = member;
  const isHost = member.id === room.host;
  const line = facts(
    isMe && t("computer.you"),
    isHost && t("room.host"),
    isAway ? t("room.away") : isWatching && t("room.watching"),
    wins > 0 && t("room.wins", { n: wins }),
    wait > 0 && room.choice.way === "table" && t("computer.wait", { n: wait }),
  );
  return (
    <>
      <span>
        <Face look={look} />
        {isHost && <Icon of={Crown} />}
        {isMe && <Icon of={Pencil} />}
      </span>
      <b dir="auto">{name}</b> <small class="muted">{line}</small>
    </>
  );
}
