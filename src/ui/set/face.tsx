import "./face.css";
import type { JSX } from "preact";
import { range, type SetCard } from "../../engine/index.ts";
import { palette } from "../appearance.ts";

/** Diamond, oval and squiggle, each about 80 by 36 around the origin. */
const OUTLINES = [
  "M-40 0L0-18L40 0L0 18Z",
  "M-22-17H22A17 17 0 0 1 22 17H-22A17 17 0 0 1-22-17Z",
  "M-39 7C-40-6-31-17-18-17C-6-17 0-9 11-9C21-9 24-18 31-18C36-18 38.5-13 39-7C40 6 31 17 18 17C6 17 0 9-11 9C-21 9-24 18-31 18C-36 18-38.5 13-39 7Z",
];
const STRIPES = range(-3, 4).map((i) => `M${i * 9.5}-20v40`);
const SYMBOL_PITCH = 45;

/** The symbols that every face refers to. Drawn once, out of sight. */
export function Shapes(): JSX.Element {
  return (
    <defs>
      {OUTLINES.map((outline, i) => (
        <g key={outline}>
          <clipPath id={`inside-${i + 1}`}>
            <path d={outline} />
          </clipPath>
          <path id={`shape-${i + 1}`} d={outline} />
          <path id={`stripes-${i + 1}`} d={STRIPES.join("")} clip-path={`url(#inside-${i + 1})`} />
        </g>
      ))}
    </defs>
  );
}

interface SetFaceProps {
  card: SetCard;
  /** Lying on its side. */
  wide?: boolean;
  motion?: "deal" | "move" | "shake";
  /** The transform that a move starts from. */
  from?: string;
}

export function SetFace({ card, wide, motion, from }: SetFaceProps): JSX.Element {
  const heights = range(0, card.count).map((i) => (i - (card.count - 1) / 2) * SYMBOL_PITCH);
  const hasEdges = palette.value === "mono";
  const upright = [hasEdges ? 128 : 104, 150];
  const [width = 0, height = 0] = wide ? upright.reverse() : upright;
  return (
    <span
      class="set-face"
      data-color={card.color}
      data-fill={card.fill}
      data-motion={motion}
      style={from && { "--from": from }}
    >
      <svg viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden="true">
        <g transform={wide ? "rotate(90)" : undefined}>
          {hasEdges && <path class="edges" d="M-53-56V57M53-56V57" />}
          {heights.map((y) => (
            <g key={y} transform={`translate(0 ${y})`}>
              {card.fill === 2 && <use class="stripes" href={`#stripes-${card.shape}`} />}
              <use href={`#shape-${card.shape}`} />
            </g>
          ))}
        </g>
      </svg>
    </span>
  );
}
