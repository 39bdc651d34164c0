import type { JSX } from "preact";
import { DEFAULT_RANKS, SET_MODE_NAMES } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { goalsOf, nextGoal } from "../../play/games/goals.ts";
import { fixedTargets, MEDALS } from "../../play/games/medals.ts";
import { unitOf } from "../../play/games/results.ts";
import { RUMMY_MODES, rummyOptions } from "../../play/rummy/options.ts";
import { setOptions } from "../../play/set/description.ts";
import type { Board } from "../../play/stats/digest.ts";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { goalLine } from "../words/ranked.ts";
import { amount } from "../words/scores.ts";
import { boardName } from "./names.ts";

type Place = Pick<Board, "options" | "medal">;

/** These have a place from the start. Any other board gets one with its first medal. */
const PLACES = [
  ...SET_MODE_NAMES.map(setOptions),
  ...[DEFAULT_RANKS, ...RUMMY_MODES].map(rummyOptions),
];

export function MedalsPanel({ boards }: { boards: readonly Board[] }): JSX.Element {
  const won = boards.filter(({ medal }) => medal);
  const shelf = new Map<string, Place>(
    [...PLACES.map((options) => ({ options })), ...won].map((place) => [
      prefixOf(place.options),
      place,
    ]),
  );
  return (
    <Panel
      title={t("result.targets")}
      aside={<small class="muted">{t("stats.won", { n: won.length, all: shelf.size })}</small>}
    >
      <div class="medal-shelf">
        {[...shelf].map(([prefix, { options, medal }]) => (
          <p key={prefix}>
            <b>{boardName(options)}</b> <Medal medal={medal} />{" "}
            <NextMedal {...{ options, medal }} />
          </p>
        ))}
      </div>
      <small class="muted">{t("stats.nextMedal")}</small>
    </Panel>
  );
}

/** What the next medal takes. Each deal of Rummy has targets of its own, so those are in words. */
function NextMedal({ options, medal }: Place): JSX.Element | null {
  const targets = fixedTargets(options);
  if (!targets) {
    const next = MEDALS.find((_, i) => MEDALS[i - 1] === medal);
    return next ? (
      <small>
        <Medal medal={next} /> {t(`help.medals.rummy.${next}`)}
      </small>
    ) : null;
  }
  const goal = nextGoal(goalsOf(options, targets), medal);
  return goal ? (
    <small role="img" aria-label={goalLine(options, goal)}>
      <Medal medal={goal.medal} /> {amount(unitOf(options), goal.score)}
    </small>
  ) : null;
}
