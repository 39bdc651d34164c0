import "./suit.css";
import type { JSX } from "preact";

/** Drawn, because phones turn the suit characters into emoji of their own colours. */
const SUIT_PATHS = [
  "M10 0Q13.5 5.5 18 10Q13.5 14.5 10 20Q6.5 14.5 2 10Q6.5 5.5 10 0Z",
  "M10 .5a4.6 4.6 0 0 1 3.9 7A4.6 4.6 0 1 1 11 14q.3 3.8 2.6 5.5H6.4Q8.7 17.8 9 14A4.6 4.6 0 1 1 6.1 7.5A4.6 4.6 0 0 1 10 .5Z",
  "M10 19.5C7 15 .8 11.5 .8 6.2C.8 .5 8 -.6 10 5C12 -.6 19.2 .5 19.2 6.2C19.2 11.5 13 15 10 19.5Z",
  "M10 0C13 4.5 19 7.5 19 12C19 16.3 13.5 17.3 11 14q.3 3.8 2.6 5.5H6.4Q8.7 17.8 9 14C6.5 17.3 1 16.3 1 12C1 7.5 7 4.5 10 0Z",
];

export function Suit({ suit }: { suit: number }): JSX.Element {
  return (
    <svg class="suit" viewBox="0 0 20 20" aria-hidden="true">
      <path d={SUIT_PATHS[suit]} />
    </svg>
  );
}
