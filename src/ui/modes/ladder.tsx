import "../kit/poster.css";
import "./ladder.css";
import { Check, Play, Star } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORESIGHT_CHAPTERS, type ForesightChapter } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { nextPuzzle, PUZZLES, type Puzzle, type Solved } from "../../play/learn/chapters.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { Button } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { Medal } from "../kit/medal.tsx";
import { useFlow } from "../page/context.ts";
import { Page } from "../page/page.tsx";
import { useSolved } from "../page/use-puzzles.ts";
import { chapterIdea, chapterName } from "../words/chapters.ts";
import { ChapterPicture } from "./chapter-picture.tsx";

const FORESIGHT = rummyOptions("foresight");

interface ChapterProps {
  chapter: ForesightChapter;
  solved: Solved;
  next: Puzzle | undefined;
}

/** Foresight's numbered puzzles, in chapters. None is locked. */
export function LadderPage(): JSX.Element {
  const flow = useFlow();
  const solved = useSolved();
  if (!solved) return <Page title={t("ladder.title")}>{null}</Page>;
  const next = nextPuzzle(solved);
  return (
    <Page title={t("ladder.title")}>
      {next && <NextPoster {...{ next, solved }} />}
      <div class="ladder-total">
        <h2>{t("ladder.solved", { n: solved.size, all: PUZZLES.length })}</h2>
        <Button tone={next ? "link" : "primary"} onClick={() => flow.play(FORESIGHT)}>
          {t("ladder.any")}
        </Button>
      </div>
      <div class="chapters">
        {FORESIGHT_CHAPTERS.map((chapter) => (
          <ChapterTile key={chapter.name} {...{ chapter, solved, next }} />
        ))}
      </div>
    </Page>
  );
}

function progressIn({ seeds }: ForesightChapter, solved: Solved): { n: number; all: number } {
  return { n: seeds.filter((seed) => solved.has(seed)).length, all: seeds.length };
}

function NextPoster({ next, solved }: { next: Puzzle; solved: Solved }): JSX.Element {
  const flow = useFlow();
  const { chapter, n, seed } = next;
  const progress = progressIn(chapter, solved);
  return (
    <section class="poster chapter-poster" data-surface data-tint="rummy">
      <header>
        <h2>{chapterName(chapter)}</h2>
        <p>{chapterIdea(chapter)}</p>
      </header>
      <ChapterPicture chapter={chapter} />
      <Dashes done={progress.n} total={progress.all} label={t("ladder.solved", progress)} />
      <Button tone="primary" icon={Play} onClick={() => flow.play(FORESIGHT, seed)}>
        {t("ladder.puzzle", { n })}
      </Button>
    </section>
  );
}

/** It opens a sheet of the chapter's puzzles. */
function ChapterTile({ chapter, solved, next }: ChapterProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const name = chapterName(chapter);
  const { n, all } = progressIn(chapter, solved);
  return (
    <>
      <button
        type="button"
        aria-label={series([name, t("ladder.solved", { n, all })])}
        aria-haspopup="dialog"
        aria-current={chapter === next?.chapter ? "step" : undefined}
        onClick={() => setOpen(true)}
      >
        <ChapterPicture chapter={chapter} />
        <b>{name}</b>
        <small class="muted" dir="ltr">
          {n === all ? <Icon of={Check} /> : `${n}/${all}`}
        </small>
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <p>{chapterIdea(chapter)}</p>
          <Rungs {...{ chapter, solved, next }} />
        </Dialog>
      )}
    </>
  );
}

function Rungs({ chapter, solved, next }: ChapterProps): JSX.Element {
  const flow = useFlow();
  return (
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
            {solved.has(seed) && <Medal medal={medal} icon={medal ? Star : Check} decorative />}
          </button>
        );
      })}
    </div>
  );
}
