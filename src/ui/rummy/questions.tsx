// What the table asks before a roll that would throw something away.

import type { JSX } from "preact";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { RummyScreenView } from "../../play/rummy/match.ts";
import { Button } from "../kit/button.tsx";
import { Switch } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import type { IconData } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";

interface QuestionProps {
  /** Goes ahead all the same. */
  onRoll(): void;
  onClose(): void;
}

/** Says that the hand could go out, but not how, so it does not count as a hint. */
export function LookAgain({ onRoll, onClose }: QuestionProps): JSX.Element {
  return (
    <Dialog title={t("rummy.look.title")} onClose={onClose}>
      <p>{t("rummy.look.body")}</p>
      <LookAgainSwitch />
      <Button onClick={onRoll}>{t("rummy.look.roll")}</Button>
      <Button tone="primary" onClick={onClose}>
        {t("rummy.look.again")}
      </Button>
    </Dialog>
  );
}

export function LookAgainSwitch({ icon }: { icon?: IconData }): JSX.Element {
  const { settings } = useLibrary();
  return (
    <Switch
      icon={icon}
      label={t("rummy.look.ask")}
      on={!settings.current.value.rollUnasked}
      onChange={(on) => settings.change({ rollUnasked: !on })}
    />
  );
}

/** Laying the kinds is offered only where no runs would do better. */
export function LastChance({
  view,
  onLayKinds,
  onRoll,
  onClose,
}: QuestionProps & { view: RummyScreenView; onLayKinds(): void }): JSX.Element {
  const kindsAreBest = view.canLayKinds && view.alone === view.unmelded;
  return (
    <Dialog title={t("rummy.lastChance.title")} onClose={onClose}>
      <p>
        {sentences(
          t("rummy.lastChance.body", { n: view.hand.length }),
          !kindsAreBest && t("rummy.lastChance.runs"),
        )}
      </p>
      <Button onClick={onRoll}>{t("rummy.lastChance.playOut")}</Button>
      <Button tone="primary" onClick={kindsAreBest ? onLayKinds : onClose}>
        {t(kindsAreBest ? "rummy.layKinds" : "rummy.look.again")}
      </Button>
    </Dialog>
  );
}
