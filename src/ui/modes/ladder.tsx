import "./ladder.css";
import { Check, GraduationCap, Play, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { FORESIGHT_LADDER } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { useFlow } from "../page/context.ts";
import { Page } from "../page/page.tsx";
import { storedHook } from "../page/use-stored.ts";

const FORESIGHT = rummyOptions("foresight");

const useSolved = storedHook(
  async () => {
    const entries = await inWorker((jobs) => jobs.ledger.history(FORESIGHT, Infinity));
    return entries.filter(({ result }) => result.finished);
  },
  { isKept: true },
);

/** Foresight's numbered puzzles, easiest first. None is locked. */
export function LadderPage(): JSX.Element {
  const flow = useFlow();
  const { value, error } = useSolved();
  const solved = error ? [] : value;
  if (!solved) return <Page title={t("ladder.title")}>{null}</Page>;
  const rungs = FORESIGHT_LADDER.map((seed, i) => {
    const games = solved.filter(({ result }) => result.seed === seed);
    return {
      seed,
      n: i + 1,
      isSolved: games.length > 0,
      medal: games.find(({ medal }) => medal)?.medal,
    };
  });
  const next = rungs.find(({ isSolved }) => !isSolved);
  const done = rungs.filter(({ isSolved }) => isSolved).length;
  const progress = t("ladder.solved", { n: done, all: rungs.length });

  return (
    <Page title={t("ladder.title")}>
      <Panel title={progress}>
        <Dashes done={done} total={rungs.length} label={progress} />
        {next && (
          <Button tone="primary" icon={Play} onClick={() => flow.play(FORESIGHT, next.seed)}>
            {t("ladder.puzzle", { n: next.n })}
          </Button>
        )}
        <div class="row">
          <Button onClick={() => flow.play(FORESIGHT)}>{t("ladder.any")}</Button>
          <LinkButton icon={GraduationCap} href="#/learn/foresight">
            {t("home.learn")}
          </LinkButton>
        </div>
      </Panel>
      <div class="ladder">
        {rungs.map(({ seed, n, isSolved, medal }) => (
          <button
            key={seed}
            type="button"
            aria-label={t("ladder.rung", { n, state: medal ?? isSolved })}
            aria-current={n === next?.n ? "step" : undefined}
            onClick={() => flow.play(FORESIGHT, seed)}
          >
            {n}
            {isSolved && <Medal medal={medal} icon={medal ? Star : Check} decorative />}
          </button>
        ))}
      </div>
    </Page>
  );
}
