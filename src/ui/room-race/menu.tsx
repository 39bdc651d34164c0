import { BookOpen, Flag } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { RummyRules } from "../help/rummy.tsx";
import { SetGameRules } from "../help/set-game.tsx";
import { Button } from "../kit/button.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";

/** What a race adds to the room's menu. */
export function RaceMenu({ game, onDone }: { game: RaceGame; onDone(): void }): JSX.Element {
  const [sheet, setSheet] = useState<"rules" | "giveUp">();
  const { options } = game;
  const session = game.hasEnded.value ? undefined : game.session.value;

  function giveUp(): void {
    onDone();
    session?.play({ type: "giveUp" });
  }

  return (
    <>
      <Button icon={BookOpen} onClick={() => setSheet("rules")}>
        {t("page.help")}
      </Button>
      {session && (
        <Button icon={Flag} onClick={() => setSheet("giveUp")}>
          {t("menu.giveUp")}
        </Button>
      )}
      {sheet === "rules" && (
        <Dialog title={t("page.help")} onClose={onDone}>
          {options.game === "set" ? (
            <SetGameRules options={options} />
          ) : (
            <RummyRules options={options} />
          )}
        </Dialog>
      )}
      {sheet === "giveUp" && (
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
