import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Size } from "../table/boxes.ts";
import { isSameGrid, type Layout } from "./layout.ts";

/** About how much of a phone's height the board has. */
const BOARD_SHARE = 0.8;

let lastBoard: Size | undefined;

export interface Board {
  /** A guess at first, and then as last measured. */
  size: Size;
  /** Called once, when the right grid is laid out and before it is painted. */
  onMeasured?: () => void;
}

interface Laid {
  layout: Layout;
  board: Board;
  /** Changes when the board has turned out to need another grid. */
  refits: number;
}

/**
 * The grid that `choose` gives, which changes with `inputs`. CSS fits it to the board, so the first
 * draw needs only a guess at the board's shape. If that was wrong, it is put right before the frame
 * is painted.
 */
export function useLayout(
  area: RefObject<HTMLElement | null>,
  choose: (board: Size) => Layout,
  inputs: readonly unknown[],
): Laid {
  const board = useMemo(
    (): Board => ({
      size: lastBoard ?? { width: screen.width, height: BOARD_SHARE * screen.height },
    }),
    [],
  );
  const [refits, setRefits] = useState(0);
  const fit = (): Layout => choose(board.size);
  const layout = useMemo(fit, [...inputs, refits]);
  const fits = useRef((): boolean => true);
  fits.current = () => isSameGrid(layout, fit());

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      // WebKit can report a board that it has yet to lay out.
      if (!entry?.contentRect.width) return;
      const { width, height } = entry.contentRect;
      board.size = lastBoard = { width, height };
      if (!fits.current()) setRefits((n) => n + 1);
      if (board.onMeasured) queueMicrotask(board.onMeasured);
      board.onMeasured = undefined;
    });
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  return { layout, board, refits };
}
