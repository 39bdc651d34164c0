import "../result/result.css";
import { Check, Zap } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { duration, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { dayNumber } from "../../play/game/days.ts";
import type { Practice } from "../../play/learn/practice.ts";
import { isQuick, type Schedule, schedulesOf } from "../../play/learn/schedule.ts";
import type { Cards as SetCards } from "../../play/learn/ways.ts";
import { Cards } from "../cards/cards.tsx";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { useLibrary } from "../page/context.ts";
import { useCollection } from "../page/use-collection.ts";
import { useCue } from "../table/cues.ts";
import { leave } from "./exercise.tsx";

export interface Try {
  record: Practice;
  set: SetCards;
  /** How long the table took in its game. */
  was: number;
}

/** "6.1 s, was 48 s". */
export function timesOf({ record, was }: Try): string {
  return t("warmUp.times", { time: duration(record.elapsed), was: duration(was, 0) });
}

/** "1 miss · Back tomorrow". */
function outlookOf({ errors, hints }: Practice, schedule: Schedule | undefined): string {
  return facts(
    errors > 0 && t("unit.misses", { n: errors }),
    hints > 0 && t("review.set.hints", { n: hints }),
    schedule && returnOf(schedule),
  );
}

/** How each table went, and when it comes back. */
export function WarmUpResult({ tries }: { tries: readonly Try[] }): JSX.Element {
  const { practice } = useLibrary();
  const schedules = schedulesOf(useCollection("practice") ?? []);
  const quick = tries.filter(({ record }) => isQuick(record)).length;
  const cue = useCue();
  useLayoutEffect(() => cue("finish"), []);
  return (
    <Finale title={t("result.title")} onClose={leave}>
      <div class="outcome">
        <div class="verdict">
          <Medal medal={quick === tries.length ? "gold" : undefined} icon={Zap} decorative />
          <h2 class="eyebrow">{t("warmUp.title")}</h2>
          <p class="score warm-up-score">{t("warmUp.quick", { n: quick, all: tries.length })}</p>
          <p class="muted">{t("warmUp.rule")}</p>
        </div>
        <div class="details">
          {practice.unsaved.value && (
            <p class="warning" role="alert">
              {t("drill.unsaved")}
            </p>
          )}
          <Panel>
            <ul class="warm-up-tries">
              {tries.map((each) => (
                <li key={each.record.id}>
                  <Cards cards={each.set} decorative />
                  <span>
                    {timesOf(each)}{" "}
                    <small class="muted">
                      {outlookOf(each.record, schedules.get(each.record.subject))}
                    </small>
                  </span>
                  {isQuick(each.record) && <Icon of={Check} />}
                </li>
              ))}
            </ul>
          </Panel>
        </div>
        <div class="row onward">
          <Button tone="primary" onClick={leave}>
            {t("drill.done")}
          </Button>
        </div>
      </div>
    </Finale>
  );
}

function returnOf({ due, tried }: Schedule): string {
  return due ? t("warmUp.back", { n: dayNumber(due) - dayNumber(tried) }) : t("way.learned");
}
