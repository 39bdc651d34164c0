import "./rules.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goalsOf } from "../../play/games/goals.ts";
import type { Options } from "../../play/games/list.ts";
import { fixedTargets, MEDALS } from "../../play/games/medals.ts";
import { unitOf } from "../../play/games/results.ts";
import { Medal } from "../kit/medal.tsx";
import { amount } from "../words/scores.ts";

/** What each medal takes in a mode. */
export function FixedTargets({ options }: { options: Options }): JSX.Element {
  const targets = fixedTargets(options);
  return (
    <p class="mode-targets">
      {targets &&
        goalsOf(options, targets).map(({ medal, score }) => (
          <span key={medal}>
            <Medal medal={medal} /> {amount(unitOf(options), score)}{" "}
          </span>
        ))}
    </p>
  );
}

/** Each deal has targets of its own, so these are in words. */
export function RummyTargets(): JSX.Element {
  return (
    <p class="mode-targets in-words">
      {MEDALS.map((medal) => (
        <span key={medal}>
          <Medal medal={medal} /> {t(`help.medals.rummy.${medal}`)}{" "}
        </span>
      ))}
      <small class="muted">{t("help.medals.coach")}</small>
    </p>
  );
}
