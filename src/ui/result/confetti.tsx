import "./confetti.css";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";

const PIECES = 36;
/** The golden angle spreads the pieces evenly with no pattern to see. */
const TURN = 137.5;

export function Confetti(): JSX.Element {
  return (
    <span class="confetti">
      {range(0, PIECES).map((i) => (
        <i key={i} style={{ "--angle": `${i * TURN}deg`, "--reach": `${80 + i * 5}px` }} />
      ))}
    </span>
  );
}
