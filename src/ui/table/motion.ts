import { type Box, between } from "./boxes.ts";

const DEAL = { duration: 260, easing: "cubic-bezier(0.1, 0.7, 0.3, 1)" };
const SLIDE = { duration: 220, easing: "ease-out" };
const SHAKE_MS = 300;

/** Brings a picture to its box from the deck, or with no deck on the screen, out of the felt. */
export function deal(picture: Element, box: Box, deck: Box | undefined): void {
  move(picture, [deck ? between(box, deck) : "scale(0.8)", "none"], DEAL);
}

export function slide(picture: Element, box: Box, from: Box): void {
  move(picture, [between(box, from), "none"], SLIDE);
}

export function shake(picture: Element): void {
  const swings = [0, -4, 4, -4, 4, 0].map((x) => `translateX(${x}px)`);
  move(picture, swings, { duration: SHAKE_MS });
}

function move(picture: Element, transform: string[], timing: KeyframeAnimationOptions): void {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
    picture.animate({ transform }, timing);
}
