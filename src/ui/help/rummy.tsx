import { Check, Flag, Layers, Lightbulb, Play, Pointer, Undo2 } from "@lucide/icons";
import type { JSX } from "preact";
import { Card, DEFAULT_RANKS, MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { type RummyMode, type RummyOptions, rummyOptions } from "../../play/rummy/options.ts";
import { DieFace } from "../cards/die.tsx";
import { Fan } from "../cards/fan.tsx";
import { RummyFigure } from "../cards/rummy-figure.tsx";
import { RUMMY_LOOKS } from "../cards/rummy-looks.ts";
import { Point } from "../kit/point.tsx";
import { LessonLink } from "./rules.tsx";

export function RummyRules({
  options = rummyOptions(DEFAULT_RANKS),
}: {
  options?: RummyOptions;
}): JSX.Element {
  const { ranks, mode } = options;
  return (
    <>
      {mode && <RummyModeRules mode={mode} />}
      <p>{t("help.rummy.goal")}</p>
      <Point picture={<DieFace value={4} decorative />}>
        {t(mode ? "help.rummy.take" : "help.rummy.draw")}
      </Point>
      <Point picture={<DieFace value={1} decorative />}>{t("help.rummy.one")}</Point>
      <h3 class="eyebrow">{t("help.rummy.melds")}</h3>
      <div class="examples">
        <RummyFigure
          cards={[0, 1, 3].map((suit) => new Card(suit, 2))}
          caption={t("help.rummy.kind")}
        />
        <RummyFigure
          cards={[1, 2, 3].map((rank) => new Card(Card.HEART, rank))}
          caption={t("help.rummy.run")}
        />
      </div>
      {!mode && <LessonLink to="rummy" />}
      {mode !== "foresight" && <RoundByRound />}
      <Point picture={Layers} term={t("help.rummy.term.deck")}>
        {sentences(
          t("help.rummy.deck", { cards: 4 * ranks, ranks }),
          !mode && t("help.rummy.decks", { min: MIN_RANKS, max: MAX_RANKS }),
        )}
      </Point>
      {!mode && (
        <Point picture={Undo2} term={t("rummy.undo")}>
          {t("help.rummy.undo")}
        </Point>
      )}
      <Point picture={Flag} term={t("help.rummy.term.par")}>
        {t("help.rummy.par")}
      </Point>
    </>
  );
}

/** What Foresight's board, which is played out at once, has no use for. */
function RoundByRound(): JSX.Element {
  return (
    <>
      <Point picture={Lightbulb}>{t("help.rummy.hold")}</Point>
      <Point picture={Pointer}>{sentences(t("help.rummy.alone"), t("help.rummy.several"))}</Point>
      <Point picture={Check} term={t("rummy.kinds")}>
        {t("help.rummy.goOut")}
      </Point>
      <Point picture={Play} term={t("rummy.playOut")}>
        {t("help.rummy.playOut")}
      </Point>
    </>
  );
}

export function RummyModeRules({ mode }: { mode: RummyMode }): JSX.Element {
  const { hue, cards } = RUMMY_LOOKS[mode];
  return (
    <div class="mode-rules">
      <h3 style={{ "--hue": hue }}>
        {t(`mode.${mode}.name`)}
        <Fan cards={cards} />
      </h3>
      <p>{t(`help.${mode}`)}</p>
      {mode === "market" && <LessonLink to={mode} />}
    </div>
  );
}
