import "./inks.css";
import { TriangleAlert } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt, SetCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { INKS, type Ink, inksOf } from "../../play/storage/inks.ts";
import { Choices } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { inkWord } from "../words/set.ts";
import { lookalikes } from "./lookalikes.ts";
import { Sample } from "./sample.tsx";
import { withInk } from "./with-ink.ts";

const CARD = new SetCard(2, 2, 1, 1);

const nameOf = (ink: Ink): string => t("inks.name", { ink: inkWord(ink) });

/** The player picks one of the four inks, and then what it is to be. */
export function InksDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { settings } = useLibrary();
  const inks = inksOf(settings.current.value);
  const [place, setPlace] = useState(0);
  return (
    <Dialog title={t("inks.title")} onClose={onClose}>
      <div class="inks stack">
        <Choices
          label={t("inks.inUse")}
          options={Object.fromEntries(inks.map((ink, place) => [place, nameOf(ink)]))}
          picture={(place) => (
            <Sample cards={[CARD]} palette="own" inks={[itemAt(inks, Number(place))]} />
          )}
          unlabelled
          value={String(place)}
          onChange={(place) => setPlace(Number(place))}
        />
        <Choices
          label={t("inks.changeTo")}
          options={Object.fromEntries(INKS.map((ink) => [ink, nameOf(ink)])) as Record<Ink, string>}
          picture={(ink) => <i class="swatch" style={{ color: inkColor(ink) }} />}
          value={itemAt(inks, place)}
          onChange={(ink) => settings.change({ inks: withInk(inks, place, ink) })}
        />
        <Warnings inks={inks} />
      </div>
    </Dialog>
  );
}

function Warnings({ inks }: { inks: readonly Ink[] }): JSX.Element {
  const found = lookalikes(inks, inkColor);
  return (
    <div class="lookalikes" role="status">
      {found.map(({ pair: [a, b], sight }) => (
        <p key={a + b}>
          <Icon of={TriangleAlert} />
          {t("inks.alike", { a: nameOf(a), b: nameOf(b), sight, quad: b === inks.at(-1) })}
        </p>
      ))}
      {found.length === 0 && <p class="muted">{t("inks.apart")}</p>}
    </div>
  );
}

/** An ink's colour on the cards in use. */
function inkColor(ink: Ink): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--ink-${ink}`).trim();
}
