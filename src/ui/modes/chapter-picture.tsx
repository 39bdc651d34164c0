import "./chapter-picture.css";
import type { JSX } from "preact";
import { Card, type ForesightChapter } from "../../engine/index.ts";
import { Fan } from "../cards/fan.tsx";

/** Each card is given by its index. The styles cross one out, number two by round, or lift a run. */
const PICTURES: Record<ForesightChapter["name"], { cards: number[]; die?: number }> = {
  pairs: { cards: [26, 27, 13] },
  ahead: { cards: [32, 33] },
  runs: { cards: [13, 17, 21] },
  one: { cards: [18, 19, 28], die: 1 },
  borrow: { cards: [13, 17, 21, 22, 23] },
  together: { cards: [6, 10, 14, 18, 31], die: 1 },
  hard: { cards: [7, 34, 16], die: 4 },
  harder: { cards: [9, 30, 3, 20], die: 5 },
  hardest: { cards: [24, 11, 33, 2, 19], die: 6 },
};

/** A chapter's idea, in a few cards. */
export function ChapterPicture({ chapter: { name } }: { chapter: ForesightChapter }): JSX.Element {
  const { cards, die } = PICTURES[name];
  return (
    <span class="chapter-picture" data-idea={name}>
      <Fan cards={cards.map(Card.fromIndex)} die={die} />
    </span>
  );
}
