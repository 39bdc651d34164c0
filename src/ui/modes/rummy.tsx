import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card, DEFAULT_RANKS, MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import { type RummyMode, rummyOptions } from "../../play/rummy/options.ts";
import { parseRanks } from "../../play/rummy/ranks.ts";
import { Fan } from "../cards/fan.tsx";
import { RUMMY_LOOKS } from "../cards/rummy-looks.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { FieldForm } from "./field.tsx";
import { ModeGroup, ModesPage, ModeTile, Tile, type TileProps } from "./modes.tsx";

const PRESETS = [
  { name: "short", ranks: 7, suit: Card.DIAMOND, hue: 34 },
  { name: "usual", ranks: DEFAULT_RANKS, suit: Card.HEART, hue: 2 },
  { name: "long", ranks: 26, suit: Card.SPADE, hue: 318 },
] as const;

function lookOf(mode: RummyMode): TileProps {
  const { hue, ...picture } = RUMMY_LOOKS[mode];
  return {
    name: t(`mode.${mode}.name`),
    line: t(`mode.${mode}.line`),
    hue,
    picture: <Fan {...picture} />,
  };
}

export function RummyModes(): JSX.Element {
  const flow = useFlow();
  const chosen = RUMMY.toDeal(useLibrary().settings.current.value, { slot: "rummy" });
  const [isChoosing, setChoosing] = useState(false);
  const limits = { min: MIN_RANKS, max: MAX_RANKS };
  return (
    <ModesPage game="rummy">
      <ModeGroup title={t("modes.group.length")}>
        {PRESETS.map(({ name, ranks, suit, hue }) => (
          <ModeTile
            key={name}
            options={rummyOptions(ranks)}
            name={t(`modes.${name}`)}
            line={t("unit.ranks", { n: ranks })}
            hue={hue}
            picture={<Fan cards={[2, 1, 0].map((below) => new Card(suit, ranks - below))} />}
          />
        ))}
        <Tile
          name={t("modes.other")}
          line={t("modes.anyRanks", limits)}
          hue={226}
          picture={<Fan cards={[new Card(Card.CLUB, MIN_RANKS), new Card(Card.CLUB, MAX_RANKS)]} />}
          onClick={() => setChoosing(true)}
        />
      </ModeGroup>
      <ModeGroup title={t("modes.group.choices")}>
        <ModeTile options={rummyOptions("market")} {...lookOf("market")} />
        <Tile {...lookOf("foresight")} onClick={() => navigate("#/ladder")} />
      </ModeGroup>
      {isChoosing && (
        <Dialog title={t("modes.other")} onClose={() => setChoosing(false)}>
          <FieldForm
            numeric
            label={t("modes.ranksLabel", limits)}
            submit={t("home.play")}
            initial={String(chosen.ranks)}
            parse={parseRanks}
            describe={(ranks: number) => t("modes.deckSize", { n: 4 * ranks })}
            onSubmit={(ranks) => flow.play(rummyOptions(ranks))}
          />
        </Dialog>
      )}
    </ModesPage>
  );
}
