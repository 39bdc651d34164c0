// Places on a board, and the transforms that take a card's picture from one to another.
import type { CSSProperties } from "preact";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export function placed({ x, y, width, height }: Box): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** The transform that lays a box over another. */
export function between(box: Box, other: Box): string {
  const dx = other.x - box.x + (other.width - box.width) / 2;
  const dy = other.y - box.y + (other.height - box.height) / 2;
  return `translate(${dx}px, ${dy}px) scale(${other.width / box.width}, ${other.height / box.height})`;
}

/** Where an element lies, as seen from the board. */
export function boxIn(board: Element | null, element: Element | null | undefined): Box | undefined {
  const [origin, box] = [board?.getBoundingClientRect(), element?.getBoundingClientRect()];
  return (
    box &&
    origin && { x: box.x - origin.x, y: box.y - origin.y, width: box.width, height: box.height }
  );
}

/** The deck, the pile of sets found and a rival's, if the screen has them. */
export function pilesAround(board: Element | null): { deck?: Box; found?: Box; rival?: Box } {
  const pile = (name: string): Box | undefined =>
    boxIn(board, board?.closest("main")?.querySelector(`[data-pile="${name}"]`));
  return { deck: pile("deck"), found: pile("found"), rival: pile("rival") };
}
