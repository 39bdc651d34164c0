import { Check } from "@lucide/icons";
import type { JSX } from "preact";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Unit } from "../../play/game/description.ts";
import type { Goal } from "../../play/games/goals.ts";
import { ALL_MEDALS, MEDALS, type Medal as MedalName } from "../../play/games/medals.ts";
import { Medal } from "../kit/medal.tsx";
import { amount } from "../words/scores.ts";

interface TargetsProps {
  goals: readonly Goal[] | undefined;
  unit: Unit;
  earned: MedalName | undefined;
  next: string | undefined;
}

/** What each medal takes. Its room is kept while the coach works that out. */
export function MedalTargets({ goals, unit, earned, next }: TargetsProps): JSX.Element {
  const shown = goals ?? MEDALS.map((medal) => ({ medal, score: undefined }));
  return (
    <section class="panel targets" aria-label={t("result.targets")}>
      {shown.map(({ medal, score: target }, rank) => {
        const reached = !!earned && rank <= ALL_MEDALS.indexOf(earned);
        const score = target ? amount(unit, target) : "…";
        return (
          <b
            key={medal}
            role="img"
            aria-label={t("result.target", { medal: t(`medal.${medal}`), score, reached })}
            data-reached={reached || undefined}
          >
            <Medal medal={medal} icon={reached ? Check : undefined} />
            {target && unit !== "time" ? target : score}
          </b>
        );
      })}
      <p class="muted">{sentences(unit === "rounds" && t("result.byCoach"), next)}</p>
    </section>
  );
}
