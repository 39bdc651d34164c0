import { BookOpen, Flag, LogOut, Pencil, Trophy } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { RaceGame } from "../../play/rooms/client/race-game.ts";
import type { RoomView } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useRoom } from "../members/context.ts";
import { RoomCode } from "../members/invitation.tsx";
import { namesOf } from "../members/names.ts";
import { useLibrary } from "../page/context.ts";
import { RaceMenu } from "../room-race/menu.tsx";
import { InviteButton } from "./invite.tsx";
import { MemberSheet } from "./member-sheet.tsx";
import { Rules } from "./rules.tsx";

export type Sheet = "menu" | "me" | "rules" | "end" | "leave";

interface MenuProps {
  room: RoomView;
  sheet: Sheet;
  onSheet(sheet: Sheet | undefined): void;
  /** Brings back the last game's Result, if there is one that is put away. */
  onResult: (() => void) | undefined;
}

/** The room's menu, and the sheets that it leads to. */
export function Menu({ room, sheet, onSheet, onResult }: MenuProps): JSX.Element {
  const { client, leave } = useRoom();
  const { settings } = useLibrary();
  const game = room.game?.isOver ? undefined : room.game;
  const [live, me] = [client.game.value, client.me.value];
  const myName = namesOf(room.members)[room.members.findIndex(({ id }) => id === me?.id)] ?? "";
  const canOrder = client.isHost.value && client.link.value === "live";
  const close = (): void => onSheet(undefined);

  function end(): void {
    if (game) client.send({ type: "end", game: game.number });
    close();
  }

  function showResult(): void {
    close();
    onResult?.();
  }

  if (sheet === "rules") return <Rules choice={(game ?? room).choice} onClose={close} />;
  if (sheet === "me" && me)
    return <MemberSheet room={room} member={me} name={myName} onClose={close} />;
  if (sheet === "end" || sheet === "leave") {
    const yes = t(`room.${sheet}`);
    return (
      <Confirm
        question={{ title: yes, body: t(`room.asks.${sheet}`), yes, no: t("menu.keepPlaying") }}
        onYes={sheet === "end" ? end : () => client.leave()}
        onNo={close}
      />
    );
  }
  return (
    <Dialog title={t("table.menu")} onClose={close}>
      <RoomCode />
      <InviteButton />
      {canOrder && (
        <Switch
          label={t("room.door")}
          on={room.isClosed}
          onChange={(isClosed) => client.send({ type: "door", isClosed })}
        />
      )}
      <Switch
        label={t("menu.sound")}
        on={settings.current.value.sound}
        onChange={(sound) => settings.change({ sound })}
      />
      <Button icon={Pencil} onClick={() => onSheet("me")}>
        {facts(t("computer.you"), isolate(myName))}
      </Button>
      <Button icon={BookOpen} onClick={() => onSheet("rules")}>
        {t("page.help")}
      </Button>
      {onResult && (
        <Button icon={Trophy} onClick={showResult}>
          {t("result.title")}
        </Button>
      )}
      {game && live instanceof RaceGame && <RaceMenu game={live} onDone={close} />}
      {canOrder && game && (
        <Button icon={Flag} onClick={() => onSheet("end")}>
          {t("room.end")}
        </Button>
      )}
      <Button icon={LogOut} onClick={leave}>
        {t("room.leave")}
      </Button>
    </Dialog>
  );
}
