import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SetCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { inksOf } from "../../play/storage/inks.ts";
import type { Settings } from "../../play/storage/settings.ts";
import { Button } from "../kit/button.tsx";
import { Choices } from "../kit/choices.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { InksDialog } from "./inks.tsx";
import { Sample } from "./sample.tsx";

const COLORS = [1, 2, 3].map((value) => new SetCard(2, value, value, 1));

export function CardsPanel(): JSX.Element {
  const { settings } = useLibrary();
  const { palette, inks, lie } = settings.current.value;
  const [isChoosing, setChoosing] = useState(false);
  return (
    <Panel title={t("settings.cards")}>
      <Choices<Settings["palette"]>
        label={t("settings.palette")}
        options={{
          usual: t("settings.palette.usual"),
          safe: t("settings.palette.safe"),
          mono: t("settings.palette.mono"),
          own: t("settings.palette.own"),
        }}
        picture={(palette) => (
          <Sample cards={COLORS} palette={palette} inks={inksOf({ palette, inks })} />
        )}
        value={palette}
        onChange={(palette) => settings.change({ palette })}
      />
      {palette === "own" && <Button onClick={() => setChoosing(true)}>{t("inks.title")}</Button>}
      {isChoosing && <InksDialog onClose={() => setChoosing(false)} />}
      <Choices
        label={t("settings.lie")}
        options={{
          best: t("settings.lie.best"),
          upright: t("settings.lie.upright"),
          sideways: t("settings.lie.sideways"),
        }}
        picture={(lie) => <i class="lie" data-lie={lie} />}
        value={lie ?? "best"}
        onChange={(lie) => settings.change({ lie: lie === "best" ? undefined : lie })}
      />
    </Panel>
  );
}
