import "../kit/field.css";
import "./member-sheet.css";
import { Eye, UserX } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { range, WAITS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { MAX_NAME_LENGTH } from "../../play/game/fields.ts";
import { MAX_RACERS, MAX_WATCHERS, type Member, type RoomView } from "../../play/rooms/view.ts";
import { Button } from "../kit/button.tsx";
import { Choices, Switch } from "../kit/choices.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useRoom } from "../members/context.ts";
import { Face } from "../members/face.tsx";
import { ANIMALS, animalOf } from "../members/looks.ts";
import { lookName } from "../members/names.ts";

interface SheetProps {
  room: RoomView;
  member: Member;
  name: string;
  onClose(): void;
}

/** What can be changed about a member: by themselves, and by the host. */
export function MemberSheet({ room, member, name, onClose }: SheetProps): JSX.Element {
  const { client } = useRoom();
  const [typed, type] = useState(member.name);
  const [isAsking, setAsking] = useState(false);
  const isMe = member.id === client.you.value;

  const newName = useRef<string | undefined>(undefined);
  newName.current = isMe && typed !== member.name ? typed : undefined;

  // However the sheet goes, even for a countdown, what was typed is kept.
  useLayoutEffect(
    () => () => {
      if (newName.current !== undefined) client.send({ type: "rename", name: newName.current });
    },
    [],
  );

  function submit(event: Event): void {
    event.preventDefault();
    onClose();
  }

  if (isAsking)
    return (
      <Confirm
        question={{
          title: name,
          body: t("room.asks.remove"),
          yes: t("room.remove"),
          no: t("app.back"),
        }}
        onYes={() => client.send({ type: "remove", member: member.id })}
        onNo={() => setAsking(false)}
      />
    );
  return (
    <Dialog title={name} onClose={onClose}>
      <form onSubmit={submit}>
        <fieldset class="member-sheet stack" disabled={client.link.value !== "live"}>
          {isMe && (
            <>
              <label class="field">
                {t("share.name")}
                <input
                  type="text"
                  dir={typed ? "auto" : undefined}
                  autocomplete="nickname"
                  autocapitalize="words"
                  enterKeyHint="done"
                  spellcheck={false}
                  maxLength={MAX_NAME_LENGTH}
                  placeholder={lookName(member.look)}
                  value={typed}
                  onInput={({ currentTarget }) => type(currentTarget.value)}
                />
              </label>
              <Pictures room={room} me={member} />
              <Switch
                icon={Eye}
                label={t("room.watch")}
                on={member.isWatching}
                onChange={(isWatching) => client.send({ type: "watch", isWatching })}
              />
            </>
          )}
          {client.isHost.value && room.choice.way === "table" && <Wait member={member} />}
          {!isMe && (
            <Button tone="danger" icon={UserX} onClick={() => setAsking(true)}>
              {t("room.remove")}
            </Button>
          )}
          <Button tone="primary" onClick={onClose}>
            {t("backup.done")}
          </Button>
        </fieldset>
      </form>
    </Dialog>
  );
}

/** Each animal, in the first of its colours that nobody else has. */
function Pictures({ room, me }: { room: RoomView; me: Member }): JSX.Element {
  const { client } = useRoom();
  const free = range(0, MAX_RACERS + MAX_WATCHERS).filter(
    (look) => !room.members.some((member) => member.look === look),
  );
  const looks = ANIMALS.flatMap(
    (animal) => [me.look, ...free].find((look) => animalOf(look) === animal) ?? [],
  );
  // Not the look itself, since keys that are numbers would be put in order.
  const keyOf = (look: number): string => `+${look}`;
  return (
    <Choices
      unlabelled
      label={t("room.picture")}
      options={Object.fromEntries(looks.map((look) => [keyOf(look), lookName(look)]))}
      value={keyOf(me.look)}
      picture={(key) => <Face look={Number(key)} />}
      onChange={(key) => client.send({ type: "look", look: Number(key) })}
    />
  );
}

function Wait({ member }: { member: Member }): JSX.Element {
  const { client } = useRoom();
  const names = WAITS.map((n) => [
    n,
    n ? t("unit.seconds", { seconds: `${n}` }) : t("setup.noWait"),
  ]);

  function give(chosen: string): void {
    const wait = WAITS.find((each) => `${each}` === chosen) ?? 0;
    client.send({ type: "wait", member: member.id, wait });
  }

  return (
    <>
      <Choices
        label={t("help.together.term.wait")}
        options={Object.fromEntries(names)}
        value={`${member.wait}`}
        onChange={give}
      />
      <small class="muted">{t("help.together.wait")}</small>
    </>
  );
}
