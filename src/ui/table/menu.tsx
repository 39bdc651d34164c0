import { BookOpen, Flag, RotateCcw } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { DealCode } from "./deal-code.tsx";
import { EarlierGame } from "./earlier.tsx";

interface MenuProps {
  session: AnySession;
  rules: ComponentChildren;
  onClose(): void;
}

export function Menu({ session, rules, onClose }: MenuProps): JSX.Element {
  const flow = useFlow();
  const { settings } = useLibrary();
  const [sheet, setSheet] = useState<"menu" | "rules" | "giveUp">("menu");
  const { game } = session.state.value;

  function giveUp(): void {
    onClose();
    session.play({ type: "giveUp" });
  }

  function newGame(): void {
    onClose();
    flow.newGame(game.options);
  }

  if (sheet === "giveUp")
    return (
      <Confirm
        question={{
          title: t("menu.giveUpTitle"),
          body: t("level" in game.options ? "menu.lossBody" : "menu.giveUpBody"),
          yes: t("menu.giveUp"),
          no: t("menu.keepPlaying"),
        }}
        onYes={giveUp}
        onNo={onClose}
      />
    );
  if (sheet === "rules")
    return (
      <Dialog key={sheet} title={t("page.help")} onClose={onClose}>
        {rules}
      </Dialog>
    );
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      {game.day && (
        <p>{t("daily.of", { date: date(game.day), madeUp: game.origin === "madeUp" })}</p>
      )}
      <DealCode deal={game} />
      <Switch
        label={t("menu.sound")}
        on={settings.current.value.sound}
        onChange={(sound) => settings.change({ sound })}
      />
      <EarlierGame />
      <Button icon={BookOpen} onClick={() => setSheet("rules")}>
        {t("page.help")}
      </Button>
      {session.isUnderWay() && (
        <Button icon={Flag} onClick={() => setSheet("giveUp")}>
          {t("menu.giveUp")}
        </Button>
      )}
      {!game.day && (
        <Button icon={RotateCcw} onClick={newGame}>
          {t("menu.newGame")}
        </Button>
      )}
    </Dialog>
  );
}
