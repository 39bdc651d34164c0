import "../kit/poster.css";
import "./train.css";
import { Play } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { DRILL_NAMES, type DrillName } from "../../play/set/drill-result.ts";
import { Button } from "../kit/button.tsx";
import { Panel } from "../kit/panel.tsx";
import { Page } from "../page/page.tsx";
import { useCollection } from "../page/use-collection.ts";
import { useDigest } from "../page/use-digest.ts";
import { BlindSpots } from "../stats/blind-spot.tsx";
import { Drill } from "./drill.tsx";
import { DRILL_PICTURES } from "./pictures.tsx";
import { bestOf, Progress } from "./progress.tsx";

export function TrainPage(): JSX.Element {
  const { digest } = useDigest();
  const [spots, named] = [digest?.spots ?? [], digest?.verdict.named ?? []];
  const rounds = useCollection("drill")?.toSorted((a, b) => a.endedAt - b.endedAt);
  const [playing, setPlaying] = useState<{ drill: DrillName; round: number }>();
  if (!rounds) return <Page title={t("page.train")}>{null}</Page>;
  const scoresOf = (drill: DrillName): number[] =>
    rounds.filter((round) => round.drill === drill).map(({ correct }) => correct);

  if (playing) {
    return (
      <Drill
        key={playing.round}
        drill={playing.drill}
        spots={spots}
        scores={scoresOf(playing.drill)}
        onAgain={() => setPlaying({ ...playing, round: playing.round + 1 })}
        onDone={() => setPlaying(undefined)}
      />
    );
  }
  return (
    <Page title={t("page.train")}>
      <div class="drills">
        {DRILL_NAMES.map((drill) => (
          <DrillPoster
            key={drill}
            drill={drill}
            scores={scoresOf(drill)}
            onStart={() => setPlaying({ drill, round: 0 })}
          />
        ))}
      </div>
      {named.length > 0 && (
        <Panel title={t("spots.title", { n: named.length })}>
          <BlindSpots named={named} />
        </Panel>
      )}
      <small class="train-note muted">{t("train.leaning")}</small>
    </Page>
  );
}

interface DrillPosterProps {
  drill: DrillName;
  scores: readonly number[];
  onStart(): void;
}

function DrillPoster({ drill, scores, onStart }: DrillPosterProps): JSX.Element {
  const name = t(`drill.${drill}.name`);
  const best = bestOf(scores);
  const Picture = DRILL_PICTURES[drill];
  return (
    <section class="poster drill-poster" data-surface data-drill={drill} aria-label={name}>
      <header>
        <h2>{name}</h2>
        <p>{best === undefined ? t("train.pitch") : t("train.best", { n: best })}</p>
      </header>
      <Picture />
      <div class="row">
        <Button
          tone="primary"
          icon={Play}
          label={t("train.startDrill", { name })}
          onClick={onStart}
        >
          {t("train.start")}
        </Button>
        {scores.length > 0 && <Progress scores={scores} length={6} />}
      </div>
    </section>
  );
}
