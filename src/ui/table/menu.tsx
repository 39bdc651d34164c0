import { BookOpen, Flag, RotateCcw, Timer } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { AnyGame, AnySession } from "../../play/games/save.ts";
import { PENALTY_SECONDS, strictIf } from "../../play/set/description.ts";
import { canBeStrict, type SetOptions } from "../../play/set/kind.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Confirm } from "../kit/confirm.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { variantName } from "../words/names.ts";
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

  const twin = strictTwinOf(game);

  function playTwin(options: SetOptions): void {
    onClose();
    flow.play(options);
  }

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
      {session.isUnderWay() && game.origin !== "guided" && (
        <Button icon={Flag} onClick={() => setSheet("giveUp")}>
          {t("menu.giveUp")}
        </Button>
      )}
      {twin && (
        <Button icon={Timer} onClick={() => playTwin(twin)}>
          <span>
            {t("steps.play", { mode: variantName(twin) })}
            {twin.strict && <small>{t("strict.switch", { n: PENALTY_SECONDS })}</small>}
          </span>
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

/** The same mode as a strict game, or as a plain one if this is strict. It has a slot of its own. */
function strictTwinOf({ options, day, origin }: AnyGame): SetOptions | undefined {
  if (options.game !== "set" || day || origin === "guided" || !canBeStrict(options.mode))
    return undefined;
  return strictIf(!options.strict, options.mode);
}
