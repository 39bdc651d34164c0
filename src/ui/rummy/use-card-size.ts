import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface CardSize {
  width: number;
  height: number;
  /** Which of the faces in `rummy-face.css` fits it. */
  face: "low" | "wide" | "upright" | "large";
}

/** A card keeps a card's proportions: on its side in a wide cell, and upright in any other. */
export function cardIn(cellWidth: number, cellHeight: number): CardSize {
  const isUpright = cellWidth <= 1.1 * cellHeight;
  const tallest = isUpright ? 0.96 * cellHeight - 4 : cellHeight - 6;
  const widest = isUpright ? tallest / 1.3 : Math.max(1.6 * cellHeight - 10, 54);
  const width = Math.min(cellWidth - 7, widest);
  const height = Math.min(tallest, isUpright ? 1.45 * width : width / 1.3);
  if (Math.min(width, height) >= 54) return { width, height, face: "large" };
  if (height <= 31) return { width, height, face: "low" };
  return { width, height, face: isUpright ? "upright" : "wide" };
}

/**
 * Measures one cell for all of a hand's cards, and again when `ranks` names other rows. A container
 * query on each cell would do the same, at three times the style work for every tap.
 */
export function useCardSize(hand: RefObject<HTMLElement | null>, ranks?: string): void {
  useLayoutEffect(() => {
    const board = hand.current?.parentElement;
    if (!board) return undefined;
    const observer = new ResizeObserver(() => {
      const cell = board.querySelector<HTMLElement>(".cell:not([data-state='gap'])");
      if (!cell) return;
      const { width, height, face } = cardIn(cell.offsetWidth, cell.offsetHeight);
      board.style.setProperty("--card-width", `${width}px`);
      board.style.setProperty("--card-height", `${height}px`);
      board.dataset.faces = face;
    });
    for (const rank of board.querySelectorAll(".rank")) observer.observe(rank);
    return () => observer.disconnect();
  }, [ranks]);
}
