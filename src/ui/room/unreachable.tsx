import { ArrowUp, Flag } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Hindrance } from "../../platform/reload.ts";
import { seekUpdate } from "../../platform/update.ts";
import type { Outage } from "../../play/rooms/client/surroundings.ts";
import type { Ending } from "../../play/rooms/protocol.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { RaceOptions } from "../members/state.ts";
import { modeLine, modeName } from "../members/words.ts";
import { lookOf } from "../modes/looks.tsx";
import { Tile } from "../modes/modes.tsx";
import { useFlow } from "../page/context.ts";

/** Why a player is not in a room that they asked for. */
export type Reason = Exclude<Ending, "left"> | Outage;

const UNREACHABLE: readonly Reason[] = ["offline", "no-server", "too-old", "too-new", "origin"];
/** A short game of each kind. */
const TO_RACE: RaceOptions[] = [{ game: "set", mode: "sprint" }, rummyOptions("market")];

/** Whether it keeps the player from every room. */
export function isUnreachable(reason: Reason): boolean {
  return UNREACHABLE.includes(reason);
}

export function reasonLine(reason: Reason): string {
  if (reason === "not-saved") return t("room.notSaved");
  if (reason === "closed") return t("room.isClosed");
  // A code that is taken is drawn again, so this one is only heard from a server in trouble.
  const said = reason === "taken" ? "busy" : reason;
  return t(`room.out.${said}`);
}

/** The best that can be done with no rooms. */
export function WithoutRooms({ reason }: { reason: Reason }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (reason === "too-old") return <Update />;
  return (
    <>
      <Button tone="primary" icon={Flag} onClick={() => setOpen(true)}>
        {t("friends.byLink")}
      </Button>
      {isOpen && <RaceByLink onClose={() => setOpen(false)} />}
    </>
  );
}

export function RaceByLink({ onClose }: { onClose(): void }): JSX.Element {
  const flow = useFlow();
  return (
    <Dialog title={t("friends.byLink")} onClose={onClose}>
      <p>{t("friends.howByLink")}</p>
      <div class="mode-grid">
        {TO_RACE.map((options) => (
          <Tile
            key={options.game}
            {...lookOf(options)}
            name={modeName(options)}
            line={modeLine(options, "race")}
            onClick={() => flow.play(options)}
          />
        ))}
      </div>
    </Dialog>
  );
}

function Update(): JSX.Element {
  const [state, setState] = useState<Hindrance | "slow">();

  async function update(): Promise<void> {
    setState("slow");
    setState((await seekUpdate()) ?? "slow");
  }

  return (
    <>
      <Button tone="primary" icon={ArrowUp} disabled={state === "slow"} onClick={update}>
        {t("app.update")}
      </Button>
      <small role="status">{state && t(`app.notUpdated.${state}`)}</small>
    </>
  );
}
