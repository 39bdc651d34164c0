import { ArrowRight } from "@lucide/icons";
import type { JSX } from "preact";
import { thirdCard } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Aid, Exercise } from "../../play/learn/exercise.ts";
import { holds, type Lead } from "../../play/learn/ways.ts";
import { Cards } from "../cards/cards.tsx";
import { Split } from "../cards/split.tsx";
import { Icon } from "../kit/icon.tsx";
import { cardName } from "../words/set.ts";

interface AidLineProps {
  aid: Aid;
  exercise: Exercise;
  ask: string;
  /** Whether the screen says already which way a lead follows. */
  isWayKnown: boolean;
}

/** What the status line says of an aid. */
export function AidLine({ aid, exercise, ask, isWayKnown }: AidLineProps): JSX.Element {
  const { pair, lead, isUndealt } = aid;
  if (isUndealt) return <>{t("way.undealt")}</>;
  if (pair) {
    const third = thirdCard(...pair);
    return (
      <div class="aid">
        <span class="aid-third" dir="ltr">
          <Cards cards={pair} />
          <Icon of={ArrowRight} />
          <Cards cards={[third]} />
        </span>{" "}
        {t(holds(exercise.cards, third) ? "way.there" : "way.notThere")}
      </div>
    );
  }
  const follow = ({ way }: Lead): string => (isWayKnown ? t("way.marked") : t(`way.${way}.name`));
  const named = series((lead?.marked ?? exercise.dealt).map(cardName));
  return (
    <div class="aid" data-stacked>
      {lead && <Split lead={lead} />}
      {lead ? follow(lead) : ask}
      {named && <span class="spoken"> {lead ? named : t("table.new", { cards: named })}</span>}
    </div>
  );
}
