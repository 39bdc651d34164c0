import "./set-rule.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SET_MODES, type SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { isNewTo } from "../../play/storage/experience.ts";
import { Cards } from "../cards/cards.tsx";
import { PairsAndMissing } from "../cards/missing.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { useLibrary } from "../page/context.ts";
import { modeRule } from "../words/set-help.ts";

/** A mode's rule, with an example where its pick is no plain set. A newcomer is told what a set is too. */
export function SetRule({ mode }: { mode: SetModeName }): JSX.Element {
  const { settings } = useLibrary();
  // It holds for the sitting, since a shorter rule would move the cards.
  const [isNewcomer] = useState(() => isNewTo(settings.current.peek(), "set"));
  const { reveal, missing } = SET_MODES[mode];
  const { pick, nearMiss } = MODE_LOOKS[mode];
  const fifth = reveal?.(pick);
  // A mode with a near miss to show states a whole rule of its own.
  const needsSets = isNewcomer && !nearMiss;
  return (
    <>
      <p>{modeRule(mode)}</p>
      <div class="set-rule">
        {missing && <PairsAndMissing pick={pick} missing={missing(pick)} />}
        {fifth &&
          [pick.slice(0, 2), [fifth], pick.slice(2)].map((cards, i) => (
            <Cards key={i} cards={cards} />
          ))}
        {!missing && !fifth && (nearMiss || needsSets) && <Cards cards={pick} />}
        {needsSets && <p>{t("guide.set.rule")}</p>}
      </div>
    </>
  );
}
