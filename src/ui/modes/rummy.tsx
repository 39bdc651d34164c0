import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card, DEFAULT_RANKS, MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { PUZZLES } from "../../play/learn/chapters.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import { type RummyMode, rummyOptions } from "../../play/rummy/options.ts";
import { parseRanks } from "../../play/rummy/ranks.ts";
import { Fan } from "../cards/fan.tsx";
import { RUMMY_LOOKS } from "../cards/rummy-looks.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { useGames } from "../page/use-games.ts";
import { useSolved } from "../page/use-puzzles.ts";
import { CodeButton } from "./code.tsx";
import { FieldForm } from "./field.tsx";
import { InProgress, ModesPage, ModeTile, Tile, type TileProps } from "./modes.tsx";

const PRESETS = [
  { name: "short", ranks: 7, suit: Card.DIAMOND, hue: 34 },
  { name: "usual", ranks: DEFAULT_RANKS, suit: Card.HEART, hue: 2 },
  { name: "long", ranks: 26, suit: Card.SPADE, hue: 318 },
] as const;

const LIMITS = { min: MIN_RANKS, max: MAX_RANKS };

function lookOf(mode: RummyMode): TileProps {
  const { hue, ...picture } = RUMMY_LOOKS[mode];
  return {
    name: t(`mode.${mode}.name`),
    line: t(`mode.${mode}.line`),
    hue,
    picture: <Fan {...picture} />,
  };
}

function runUpTo(rank: number, suit: number): JSX.Element {
  return <Fan cards={[2, 1, 0].map((below) => new Card(suit, rank - below))} />;
}

export function RummyModes(): JSX.Element {
  const [sheet, setSheet] = useState<"sizes" | "ranks">();
  const [plain] = useGames(["rummy"]) ?? [];
  const close = (): void => setSheet(undefined);
  return (
    <ModesPage game="rummy">
      <div class="mode-grid mode-list">
        <ModeTile options={rummyOptions("market")} {...lookOf("market")} />
        <ForesightTile />
        <Tile
          name={t("modes.plain")}
          line={t("modes.sizes")}
          hue={2}
          picture={runUpTo(9, Card.HEART)}
          onClick={() => setSheet("sizes")}
        >
          {plain?.isUnderWay() && <InProgress />}
        </Tile>
      </div>
      <CodeButton />
      {sheet === "sizes" && <Sizes onOther={() => setSheet("ranks")} onClose={close} />}
      {sheet === "ranks" && <OwnSize onClose={close} />}
    </ModesPage>
  );
}

function ForesightTile(): JSX.Element {
  const n = useSolved()?.size ?? 0;
  const solved = n > 0 && (
    <span class="mode-best">{t("ladder.solved", { n, all: PUZZLES.length })}</span>
  );
  return <Tile {...lookOf("foresight")} aside={solved} onClick={() => navigate("#/ladder")} />;
}

function Sizes({ onOther, onClose }: { onOther(): void; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("modes.group.length")} onClose={onClose}>
      <div class="mode-grid">
        {PRESETS.map(({ name, ranks, suit, hue }) => (
          <ModeTile
            key={name}
            options={rummyOptions(ranks)}
            name={t(`modes.${name}`)}
            line={t("unit.ranks", { n: ranks })}
            hue={hue}
            picture={runUpTo(ranks, suit)}
          />
        ))}
        <Tile
          name={t("modes.other")}
          line={t("modes.anyRanks", LIMITS)}
          hue={226}
          picture={<Fan cards={[new Card(Card.CLUB, MIN_RANKS), new Card(Card.CLUB, MAX_RANKS)]} />}
          onClick={onOther}
        />
      </div>
    </Dialog>
  );
}

function OwnSize({ onClose }: { onClose(): void }): JSX.Element {
  const flow = useFlow();
  const chosen = RUMMY.toDeal(useLibrary().settings.current.value, { slot: "rummy" });
  return (
    <Dialog title={t("modes.other")} onClose={onClose}>
      <FieldForm
        numeric
        label={t("modes.ranksLabel", LIMITS)}
        submit={t("home.play")}
        initial={String(chosen.ranks)}
        parse={parseRanks}
        describe={(ranks: number) => t("modes.deckSize", { n: 4 * ranks })}
        onSubmit={(ranks) => flow.play(rummyOptions(ranks))}
      />
    </Dialog>
  );
}
