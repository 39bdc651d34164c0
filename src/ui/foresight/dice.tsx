import "./dice.css";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { discardsIn, leftIn, toLeave } from "../../play/rummy/plan.ts";
import { DieFace } from "../cards/die.tsx";
import { describeRound } from "../words/rummy.ts";
import type { Planner } from "./use-planner.ts";

/** A button for each round, which lights its cards, with a box for each cross that it allows. */
export function Dice({ planner }: { planner: Planner }): JSX.Element {
  const { spread, plan, lit, beat } = planner;
  const discards = discardsIn(spread, plan);
  return (
    <div class="dice">
      {spread.rounds.map((shown, i) => {
        const round = i + 1;
        const made = leftIn(spread, plan, round).length + Number(discards.has(round));
        const boxes = shown.die === 1 ? 1 : made + toLeave(spread, plan, round);
        return (
          <button
            key={round}
            type="button"
            data-round={round}
            data-rolling={beat?.round === round || undefined}
            aria-label={describeRound(shown, round)}
            aria-pressed={round === (beat?.round ?? lit)}
            onClick={() => planner.light(round)}
          >
            <span aria-hidden="true">
              <DieFace value={shown.die} decorative />
              <span>{t("foresight.roundName", { n: round })}</span>
              <b>{round}</b>
              <span class="crosses">
                {range(0, boxes).map((box) => (
                  <i key={box} data-made={box < made || undefined} />
                ))}
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
