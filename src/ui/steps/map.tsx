import "./hand.css";
import "./map.css";
import { Star } from "@lucide/icons";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { range, type SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { setOptions } from "../../play/set/description.ts";
import { LEVELS, type Level, nextLevel } from "../../play/steps/levels.ts";
import { Fan } from "../cards/fan.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { Icon } from "../kit/icon.tsx";
import { ModeTile } from "../modes/modes.tsx";
import { Page } from "../page/page.tsx";
import { useCollection } from "../page/use-collection.ts";
import { featureNames } from "../words/set-features.ts";
import { Token } from "./token.tsx";
import { Unsaved } from "./unsaved.tsx";

/** The levels as a winding path, with a hand on the next. None is locked. */
export function StepsMap({ onOpen }: { onOpen(level: Level): void }): JSX.Element | null {
  const stars = useCollection("star");
  if (!stars) return null;
  const earned = new Set(stars.map(({ id }) => id));
  const next = nextLevel(earned);
  return (
    <Page title={t("steps.title")}>
      <p class="muted">{t("steps.intro")}</p>
      <Unsaved />
      <div class="step-path">
        {LEVELS.map((level, i) => (
          <Fragment key={level.id}>
            <Stone
              level={level}
              n={i + 1}
              hasStar={earned.has(level.id)}
              isNext={level === next}
              onOpen={() => onOpen(level)}
            />
            {level.leadsTo && <Goal mode={level.leadsTo} />}
          </Fragment>
        ))}
      </div>
    </Page>
  );
}

interface StoneProps {
  level: Level;
  n: number;
  hasStar: boolean;
  isNext: boolean;
  onOpen(): void;
}

function Stone({ level, n, hasStar, isNext, onOpen }: StoneProps): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isNext) ref.current?.scrollIntoView({ block: "center" });
  }, []);
  const { features, differing } = level;
  const isAllSame = differing.every((count) => count === 0);
  // A lone feature is shown as a set of it, and several by one token each.
  const tokens = features.flatMap((feature, i) =>
    features.length > 1
      ? [{ feature, value: feature === "color" ? 2 : ((n + i) % 2) + 2 }]
      : range(1, 4).map((value) => ({ feature, value: isAllSame ? 2 : value })),
  );
  return (
    <button
      ref={ref}
      type="button"
      class="step-stone"
      style={{ "--n": n }}
      aria-label={t("steps.stone", { n, features: featureNames(features), hasStar })}
      aria-current={isNext ? "step" : undefined}
      data-star={hasStar || undefined}
      onClick={onOpen}
    >
      <b>{n}</b>
      <span>
        {tokens.map((token, i) => (
          <Token key={i} {...token} />
        ))}
      </span>
      <Icon of={Star} />
    </button>
  );
}

function Goal({ mode }: { mode: SetModeName }): JSX.Element {
  const { hue, pick } = MODE_LOOKS[mode];
  return (
    <ModeTile
      options={setOptions(mode)}
      name={t(`mode.${mode}.name`)}
      line={t(`mode.${mode}.line`)}
      hue={hue}
      picture={<Fan cards={pick} />}
    />
  );
}
