import { afterFrame } from "./after-frame.ts";

const waiting: (() => unknown)[] = [];
let isPainted = false;

/** Puts off what a start can do without, until the first screen has been painted. */
export function afterFirstScreen(task: () => unknown): void {
  if (isPainted) task();
  else waiting.push(task);
}

/** A screen calls this once it is in the page. */
export function noteScreenDrawn(): void {
  if (isPainted) return;
  afterFrame(() => {
    isPainted = true;
    for (const task of waiting.splice(0)) task();
  });
}
