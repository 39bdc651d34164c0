import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card, MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { PUZZLES } from "../../play/learn/chapters.ts";
import { RUMMY } from "../../play/rummy/description.ts";
import { type RummyMode, type RummyOptions, rummyOptions } from "../../play/rummy/options.ts";
import { parseRanks } from "../../play/rummy/ranks.ts";
import { Fan } from "../cards/fan.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { useGames } from "../page/use-games.ts";
import { useSolved } from "../page/use-puzzles.ts";
import { CodeButton } from "./code.tsx";
import { FieldForm } from "./field.tsx";
import { lookOf, PRESETS } from "./looks.tsx";
import { InProgress, ModesPage, ModeTile, Tile, type TileProps } from "./modes.tsx";

const LIMITS = { min: MIN_RANKS, max: MAX_RANKS };

function tileOf(mode: RummyMode): TileProps {
  return {
    name: t(`mode.${mode}.name`),
    line: t(`mode.${mode}.line`),
    ...lookOf(rummyOptions(mode)),
  };
}

export function RummyModes(): JSX.Element {
  const flow = useFlow();
  const [sheet, setSheet] = useState<"sizes" | "ranks">();
  const [plain] = useGames(["rummy"]) ?? [];
  const close = (): void => setSheet(undefined);
  return (
    <ModesPage game="rummy">
      <div class="mode-grid mode-list">
        <ModeTile options={rummyOptions("market")} {...tileOf("market")} />
        <ForesightTile />
        <Tile
          name={t("modes.plain")}
          line={t("modes.sizes")}
          {...lookOf(rummyOptions(9))}
          onClick={() => setSheet("sizes")}
        >
          {plain?.isUnderWay() && <InProgress />}
        </Tile>
      </div>
      <CodeButton />
      {sheet === "sizes" && <Sizes onOther={() => setSheet("ranks")} onClose={close} />}
      {sheet === "ranks" && (
        <OwnSize
          submit={t("home.play")}
          onSubmit={(options) => flow.play(options)}
          onClose={close}
        />
      )}
    </ModesPage>
  );
}

function ForesightTile(): JSX.Element {
  const n = useSolved()?.size ?? 0;
  const solved = n > 0 && (
    <span class="mode-best">{t("ladder.solved", { n, all: PUZZLES.length })}</span>
  );
  return <Tile {...tileOf("foresight")} aside={solved} onClick={() => navigate("#/ladder")} />;
}

function Sizes({ onOther, onClose }: { onOther(): void; onClose(): void }): JSX.Element {
  return (
    <Dialog title={t("modes.group.length")} onClose={onClose}>
      <div class="mode-grid">
        {PRESETS.map(({ name, ranks }) => (
          <ModeTile
            key={name}
            options={rummyOptions(ranks)}
            name={t(`modes.${name}`)}
            line={t("unit.ranks", { n: ranks })}
            {...lookOf(rummyOptions(ranks))}
          />
        ))}
        <OtherSize onClick={onOther} />
      </div>
    </Dialog>
  );
}

export function OtherSize({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Tile
      name={t("modes.other")}
      line={t("modes.anyRanks", LIMITS)}
      hue={226}
      picture={<Fan cards={[new Card(Card.CLUB, MIN_RANKS), new Card(Card.CLUB, MAX_RANKS)]} />}
      onClick={onClick}
    />
  );
}

interface OwnSizeProps {
  /** Without it, the size that was last played. */
  ranks?: number;
  submit: string;
  onSubmit(options: RummyOptions): void;
  onClose(): void;
}

export function OwnSize({ ranks, submit, onSubmit, onClose }: OwnSizeProps): JSX.Element {
  const chosen = RUMMY.toDeal(useLibrary().settings.current.value, { slot: "rummy" });
  return (
    <Dialog title={t("modes.other")} onClose={onClose}>
      <FieldForm
        numeric
        label={t("modes.ranksLabel", LIMITS)}
        submit={submit}
        initial={String(ranks ?? chosen.ranks)}
        parse={parseRanks}
        describe={(typed: number) => t("modes.deckSize", { n: 4 * typed })}
        onSubmit={(typed) => onSubmit(rummyOptions(typed))}
      />
    </Dialog>
  );
}
