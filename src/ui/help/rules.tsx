import "./rules.css";
import { Check, GraduationCap, Lightbulb, X } from "@lucide/icons";
import type { JSX } from "preact";
import {
  type AnySetCard,
  Classic,
  FEATURES,
  type Feature,
  judgePick,
  SET_MODES,
  SetCard,
  type SetMode,
  type SetModeName,
  thirdCard,
} from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { SetOptions } from "../../play/set/kind.ts";
import { Cards } from "../cards/cards.tsx";
import { Fan } from "../cards/fan.tsx";
import { PairsAndMissing } from "../cards/missing.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { LinkButton } from "../kit/button.tsx";
import { Fact } from "../kit/fact.tsx";
import { Icon } from "../kit/icon.tsx";
import { Point } from "../kit/point.tsx";
import { howShared } from "../words/set-features.ts";
import { missRule, modeRule, pickRule } from "../words/set-help.ts";

// Solid, so that they could come from any mode's deck.
const SET = [new SetCard(1, 2, 1, 1), new SetCard(2, 2, 2, 1), new SetCard(3, 2, 3, 1)];
const NOT_SET = [new SetCard(2, 1, 1, 1), new SetCard(2, 2, 1, 1), new SetCard(2, 3, 2, 1)];
const ALL_DIFFERENT = [new SetCard(1, 1, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 3, 3, 3)];
/** Two pairs that both need two solid green ovals. */
const PAIRS = [
  [new SetCard(1, 2, 2, 1), new SetCard(3, 2, 2, 1)],
  [new SetCard(2, 1, 1, 1), new SetCard(2, 3, 3, 1)],
] as const;

/** What makes a set. Given a game's options, it says only what holds there. */
export function SetRules({ options }: { options?: SetOptions }): JSX.Element {
  return (
    <>
      <WhatASetIs mode={options?.mode} />
      {!options && <LessonLink to="set" />}
      <Point picture={X} term={t("help.set.term.miss")}>
        {missRule(options)}
      </Point>
      <Point picture={Lightbulb} term={t("table.hint")}>
        {t("help.set.hint")}
      </Point>
    </>
  );
}

export function WhatASetIs({ mode }: { mode?: SetModeName }): JSX.Element {
  const { features = FEATURES } = SET_MODES[mode ?? "classic"];
  const { pick, nearMiss } = MODE_LOOKS[mode ?? "classic"];
  const plain = features.includes("fill") ? [SET, ALL_DIFFERENT, NOT_SET] : [SET, NOT_SET];
  const rule = pickRule(mode ?? "classic");
  const judge = mode && nearMiss ? SET_MODES[mode] : Classic;
  return (
    <>
      {rule && <p>{rule}</p>}
      <div class="examples">
        {(nearMiss ? [pick, nearMiss] : plain).map((cards, i) => (
          <Example key={i} cards={cards} features={features} mode={judge} />
        ))}
      </div>
    </>
  );
}

interface ExampleProps {
  cards: readonly AnySetCard[];
  features: readonly Feature[];
  mode: SetMode;
}

/** A pick, judged feature by feature. */
function Example({ cards, features, mode }: ExampleProps): JSX.Element {
  const fault = judgePick(mode, cards);
  const odd = fault && "feature" in fault ? fault.feature : undefined;
  return (
    <figure class="figure example" style={{ "--cards": cards.length }}>
      <Cards cards={cards} />
      <figcaption>
        <b data-odd={!!fault || undefined}>
          <Icon of={fault ? X : Check} />
          {t("help.set.example", { isSet: !fault, pick: mode.pickName ?? "set" })}
        </b>
        {features.map((feature) => (
          <small key={feature} data-odd={feature === odd || undefined}>
            {" "}
            {howShared(cards, feature)}
          </small>
        ))}
      </figcaption>
    </figure>
  );
}

/** How a mode is played, ends and, for one player, scores. */
export function ModeRules({
  mode,
  solo = true,
}: {
  mode: SetModeName;
  solo?: boolean;
}): JSX.Element {
  const { goal = 0, score: unit, reveal, missing, pickName = "set" } = SET_MODES[mode];
  const { hue, pick } = MODE_LOOKS[mode];
  return (
    <div class="mode-rules">
      <h3 style={{ "--hue": hue }}>
        {t(`mode.${mode}.name`)}
        <Fan cards={pick} />
      </h3>
      <p>{modeRule(mode)}</p>
      {reveal && (
        <figure class="two-pairs">
          <Cards cards={PAIRS[0]} />
          <Cards cards={[thirdCard(...PAIRS[0])]} />
          <Cards cards={PAIRS[1]} />
          <figcaption class="muted">{t("help.mode.fifth")}</figcaption>
        </figure>
      )}
      {missing && <PairsAndMissing pick={pick} missing={missing(pick)} />}
      <Fact name={t("help.mode.ends")}>{t("help.mode.end", { mode, goal, pick: pickName })}</Fact>
      {solo && <Fact name={t("help.mode.score")}>{t("help.mode.unit", { unit })}</Fact>}
      <LinkButton icon={GraduationCap} href={`#/learn/${mode}`}>
        {t("lesson.titleOf", { mode: t(`mode.${mode}.name`) })}
      </LinkButton>
    </div>
  );
}

export function LessonLink({ to }: { to: string }): JSX.Element {
  return (
    <LinkButton icon={GraduationCap} href={`#/learn/${to}`}>
      {t("help.lesson")}
    </LinkButton>
  );
}
