import { afterFrame } from "./after-frame.ts";

/** A player who has not uncovered the cards by then is in no hurry. */
const LONGEST_HOLD_MS = 500;

const waiting: (() => unknown)[] = [];
let isPainted = false;
let isHeld = false;

/** Puts off what a start can do without, until the first screen has been painted. */
export function afterFirstScreen(task: () => unknown): void {
  if (isPainted) task();
  else waiting.push(task);
}

/** A start that opens on covered cards has yet to draw them. The function returned lets go. */
export function holdFirstScreen(): () => void {
  function release(): void {
    isHeld = false;
    noteScreenDrawn();
  }
  isHeld = true;
  setTimeout(release, LONGEST_HOLD_MS);
  return release;
}

/** A screen calls this once it is in the page. */
export function noteScreenDrawn(): void {
  if (isPainted || isHeld) return;
  afterFrame(() => {
    isPainted = true;
    for (const task of waiting.splice(0)) task();
  });
}
