import "./ladder.css";
import { Check, GraduationCap, Play, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { FORESIGHT_CHAPTERS } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { nextPuzzle, PUZZLES } from "../../play/learn/chapters.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { Medal } from "../kit/medal.tsx";
import { Panel } from "../kit/panel.tsx";
import { useFlow } from "../page/context.ts";
import { Page } from "../page/page.tsx";
import { useSolved } from "../page/use-puzzles.ts";
import { chapterName } from "../words/chapters.ts";

const FORESIGHT = rummyOptions("foresight");

/** Foresight's numbered puzzles, in chapters. None is locked. */
export function LadderPage(): JSX.Element {
  const flow = useFlow();
  const solved = useSolved();
  if (!solved) return <Page title={t("ladder.title")}>{null}</Page>;
  const next = nextPuzzle(solved);
  const progress = t("ladder.solved", { n: solved.size, all: PUZZLES.length });

  return (
    <Page title={t("ladder.title")}>
      <Panel title={progress}>
        <Dashes done={solved.size} total={PUZZLES.length} label={progress} />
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
      {FORESIGHT_CHAPTERS.map((chapter) => (
        <Panel key={chapter.name} title={chapterName(chapter)}>
          <div class="ladder">
            {chapter.seeds.map((seed, i) => {
              const medal = solved.get(seed)?.medal;
              return (
                <button
                  key={seed}
                  type="button"
                  aria-label={t("ladder.rung", { n: i + 1, state: medal ?? solved.has(seed) })}
                  aria-current={seed === next?.seed ? "step" : undefined}
                  onClick={() => flow.play(FORESIGHT, seed)}
                >
                  {i + 1}
                  {solved.has(seed) && (
                    <Medal medal={medal} icon={medal ? Star : Check} decorative />
                  )}
                </button>
              );
            })}
          </div>
        </Panel>
      ))}
    </Page>
  );
}
