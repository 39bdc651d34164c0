import type { ForesightChapter } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Puzzle } from "../../play/learn/chapters.ts";

export function chapterName({ name }: ForesightChapter): string {
  return t("chapter.name", { name });
}

/** What the chapter's puzzles need, in one line. */
export function chapterIdea({ name }: ForesightChapter): string {
  return t("chapter.idea", { name });
}

/** Such as "Runs · puzzle 3 of 8". */
export function puzzleCaption({ chapter, n }: Puzzle): string {
  return t("chapter.puzzle", { chapter: chapterName(chapter), n, all: chapter.seeds.length });
}

/** The button that leads on to a puzzle. It names the chapter, if that is another than the last one's. */
export function nextPuzzleLabel(next: Puzzle, last: Puzzle): string {
  if (next.chapter === last.chapter) return t("ladder.next", { n: next.n });
  return t("chapter.next", { chapter: chapterName(next.chapter) });
}
