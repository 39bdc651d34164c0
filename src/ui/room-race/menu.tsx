import { Flag } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { Button } from "../kit/button.tsx";
import { Confirm } from "../kit/confirm.tsx";

/** What a race adds to the room's menu: a way to give up. */
export function RaceMenu({ game, onDone }: { game: RaceGame; onDone(): void }): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const session = game.session.value;
  if (!session?.isRunning.value) return null;

  function giveUp(): void {
    onDone();
    session?.play({ type: "giveUp" });
  }

  return (
    <>
      <Button icon={Flag} onClick={() => setAsking(true)}>
        {t("menu.giveUp")}
      </Button>
      {isAsking && (
        <Confirm
          question={{
            title: t("menu.giveUpTitle"),
            body: t("menu.giveUpBody"),
            yes: t("menu.giveUp"),
            no: t("menu.keepPlaying"),
          }}
          onYes={giveUp}
          onNo={onDone}
        />
      )}
    </>
  );
}
