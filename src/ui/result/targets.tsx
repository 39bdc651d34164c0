import { Check, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Unit } from "../../play/game/description.ts";
import { MEDALS, type Medal as MedalName, type Targets } from "../../play/games/medals.ts";
import { Medal } from "../kit/medal.tsx";
import { amount } from "../words/scores.ts";

interface TargetsProps {
  targets: Targets | undefined;
  unit: Unit;
  earned: MedalName | undefined;
  next: string | undefined;
}

/** What each medal takes. Its room is kept while the coach works that out. */
export function MedalTargets({ targets, unit, earned, next }: TargetsProps): JSX.Element {
  return (
    <section class="panel targets" aria-label={t("result.targets")}>
      {MEDALS.map((medal, rank) => {
        const reached = !!earned && rank <= MEDALS.indexOf(earned);
        const score = targets ? amount(unit, targets[medal]) : "…";
        return (
          <b
            key={medal}
            role="img"
            aria-label={t("result.target", { medal: t(`medal.${medal}`), score, reached })}
            data-reached={reached || undefined}
          >
            <Medal medal={medal} icon={reached ? Check : Star} />
            {targets && unit !== "time" ? targets[medal] : score}
          </b>
        );
      })}
      <p class="muted">{next}</p>
    </section>
  );
}
