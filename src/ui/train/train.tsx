import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DRILL_NAMES, type DrillName, type DrillResult, DrillSchema } from "../../play/drills.ts";
import { DRILL } from "../../play/storage/keys.ts";
import { listRecords } from "../../play/storage/records.ts";
import { Bars } from "../controls/bars.tsx";
import { Button } from "../controls/button.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { useAsync } from "../controls/use-async.ts";
import { useLibrary } from "../library.ts";
import { useDigest } from "../stats/use-digest.ts";
import { train as words } from "../words/train.ts";
import { Drill } from "./drill.tsx";

const ROUNDS_SHOWN = 12;

export function TrainPage(): JSX.Element {
  const library = useLibrary();
  const spots = useDigest().digest?.spots ?? [];
  const [playing, setPlaying] = useState<{ drill: DrillName; round: number }>();
  const { value: rounds = [] } = useAsync(
    () => library.read((tx) => listRecords(tx, DRILL, DrillSchema)),
    [!playing],
  );

  if (playing) {
    const again = (): void => setPlaying({ ...playing, round: playing.round + 1 });
    return (
      <Drill
        key={playing.round}
        drill={playing.drill}
        spots={spots}
        onAgain={again}
        onDone={() => setPlaying(undefined)}
      />
    );
  }
  return (
    <Page title={words.title}>
      <p class="muted">
        {words.intro}{" "}
        {words.weighted(spots.filter(({ isBlind }) => isBlind).map(({ kind }) => kind))}
      </p>
      {DRILL_NAMES.map((drill) => (
        <Panel key={drill} title={words.drills[drill].name}>
          <Progress rounds={rounds.filter((round) => round.drill === drill)} />
          <Button tone="primary" onClick={() => setPlaying({ drill, round: 0 })}>
            {words.start}
            <span class="spoken"> {words.drills[drill].name}</span>
          </Button>
        </Panel>
      ))}
    </Page>
  );
}

function Progress({ rounds }: { rounds: readonly DrillResult[] }): JSX.Element {
  if (rounds.length === 0) return <p class="muted">{words.noRounds}</p>;
  const scores = rounds.toSorted((a, b) => a.endedAt - b.endedAt).map(({ correct }) => correct);
  const best = scores.reduce((most, score) => Math.max(most, score));
  const latest = scores.slice(-ROUNDS_SHOWN);
  const bars = latest.map((value) => ({ value, marks: value, emphasised: value === best }));
  return (
    <Bars
      bars={bars}
      top={words.progress(latest.length, best)}
      description={words.progressText(latest)}
    />
  );
}
