import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { SoloResult } from "../../play/games/results.ts";
import { Medal } from "../kit/medal.tsx";
import { useAward, useStanding } from "../result/use-standing.ts";
import { headline, parNote, remark } from "../result/verdict.ts";

/** What a race comes to as a solo game: its medal or record, and Rummy's rounds and par. */
export function OwnRace({ result: given }: { result: SoloResult }): JSX.Element {
  const { value: standing, error } = useStanding(given);
  const { value: award, error: awardError } = useAward(given);
  const result = { ...given, par: award?.par };
  const medal = standing && award?.medal;
  const isKnown = standing && award && result.finished;
  return (
    <p class="own-race" aria-live="polite">
      {medal && <Medal medal={medal} decorative />}
      <span>
        {isKnown && <b>{headline(result, standing, medal)} </b>}
        {facts(
          result.options.game === "rummy" && parNote(result, !!awardError),
          isKnown && standing.isRecord && remark(result, standing, undefined),
          !!error && t("result.unknownBest"),
        )}
      </span>
    </p>
  );
}
