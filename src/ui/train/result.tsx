import "../result/result.css";
import { Dumbbell } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { newId } from "../../play/game/fields.ts";
import type { DrillResult as Round } from "../../play/set/drill-result.ts";
import { DRILL_MS } from "../../play/set/drills.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { Confetti } from "../result/confetti.tsx";
import { useCue } from "../table/cues.ts";
import { bestOf, Progress } from "./progress.tsx";
import { verdictOn } from "./verdict.ts";

interface DrillResultProps {
  round: Pick<Round, "drill" | "correct" | "errors">;
  /** Those of the stored rounds, which this one is about to join. */
  scores: readonly number[];
  onAgain(): void;
  onDone(): void;
}

/** Says how good a round was, and stores it. */
export function DrillResult({ round, scores, onAgain, onDone }: DrillResultProps): JSX.Element {
  const library = useLibrary();
  const cue = useCue();
  const [earlier] = useState(scores);
  const { drill, correct, errors } = round;
  const { isRecord, line } = verdictOn(correct, bestOf(earlier));
  useLayoutEffect(() => {
    library.drills.add({ id: newId(), endedAt: Date.now(), ...round });
    cue("finish");
  }, []);

  return (
    <Finale
      title={t("result.title")}
      aside={<small class="muted">{t(`drill.${drill}.name`)}</small>}
      onClose={onDone}
    >
      {isRecord && <Confetti />}
      <div class="outcome">
        <div class="verdict">
          <Medal medal={isRecord ? "gold" : undefined} icon={Dumbbell} decorative />
          <h2 class="eyebrow">{t("drill.headline", { isRecord })}</h2>
          <p class="score">{t("drill.score", { n: correct })}</p>
          <p class="muted">{line}</p>
        </div>
        <div class="details">
          {library.drills.unsaved.value && (
            <p class="warning" role="alert">
              {t("drill.unsaved")}
            </p>
          )}
          <div class="tallies">
            <Reading label={t("result.perFind", { pick: "set" })}>
              {correct > 0 ? duration(DRILL_MS / correct) : "–"}
            </Reading>
            <Reading label={t("drill.errors", { n: errors })}>{errors}</Reading>
          </div>
          {earlier.length > 0 && (
            <Panel title={t("drill.rounds")}>
              <Progress scores={[...earlier, correct]} length={12} />
            </Panel>
          )}
        </div>
        <div class="row onward">
          <Button tone="primary" onClick={onAgain}>
            {t("result.again")}
          </Button>
          <Button onClick={onDone}>{t("drill.done")}</Button>
        </div>
      </div>
    </Finale>
  );
}
