import "./reward.css";
import { Play, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { setOptions } from "../../play/set/description.ts";
import { LEVELS, type Level } from "../../play/steps/levels.ts";
import { Fan } from "../cards/fan.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useFlow } from "../page/context.ts";
import { useCollection } from "../page/use-collection.ts";
import { Confetti } from "../result/confetti.tsx";
import { Unsaved } from "./unsaved.tsx";

interface RewardProps {
  level: Level;
  onLeave(next?: Level): void;
}

/** The star of a level, among all the others, and the way on. */
export function Reward({ level, onLeave }: RewardProps): JSX.Element {
  const flow = useFlow();
  const earned = new Set(useCollection("star")?.map(({ id }) => id));
  const next = LEVELS[LEVELS.indexOf(level) + 1];
  const mode = level.leadsTo;
  return (
    <Finale title={t("steps.won")} onClose={() => onLeave()}>
      <Confetti />
      <div class="step-reward">
        <Icon of={Star} />
        <div class="stack">
          <h2>{t("steps.won")}</h2>
          <div class="step-sky" role="img" aria-label={t("steps.stars", { n: earned.size })}>
            {LEVELS.map(({ id }) => (
              <span key={id} data-earned={earned.has(id) || undefined}>
                <Icon of={Star} />
              </span>
            ))}
          </div>
          <Unsaved />
          {mode && (
            <Button
              tone="primary"
              icon={Play}
              onClick={() => {
                onLeave();
                flow.play(setOptions(mode));
              }}
            >
              <Fan cards={MODE_LOOKS[mode].pick} />
              {t("steps.play", { mode: t(`mode.${mode}.name`) })}
            </Button>
          )}
          {next && (
            <Button
              tone={mode ? undefined : "primary"}
              icon={mode ? undefined : Play}
              onClick={() => onLeave(next)}
            >
              {t("lesson.next")}
            </Button>
          )}
        </div>
      </div>
    </Finale>
  );
}
