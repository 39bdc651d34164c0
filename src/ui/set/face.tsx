import "./face.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { range, type SetCard } from "../../engine/index.ts";
import { palette } from "../appearance.ts";

/** Diamond, oval and squiggle, each about 80 by 36 around the origin. */
const OUTLINES = [
  "M-40 0L0-18L40 0L0 18Z",
  "M-22-17H22A17 17 0 0 1 22 17H-22A17 17 0 0 1-22-17Z",
  "M-39 7C-40-6-31-17-18-17C-6-17 0-9 11-9C21-9 24-18 31-18C36-18 38.5-13 39-7C40 6 31 17 18 17C6 17 0 9-11 9C-21 9-24 18-31 18C-36 18-38.5 13-39 7Z",
];
const STRIPES = range(-3, 4)
  .map((i) => `M${i * 9.5}-20v40`)
  .join("");
const SYMBOL_PITCH = 45;
const STRIPED = 2;

/** The insides of the symbols, which stripes are cut to. Drawn once, out of sight. */
export function Shapes(): JSX.Element {
  return (
    <svg class="artwork" aria-hidden="true">
      {OUTLINES.map((outline, i) => (
        <clipPath key={outline} id={`inside-${i + 1}`}>
          <path d={outline} />
        </clipPath>
      ))}
    </svg>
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
  const hasEdges = palette.value === "mono";
  // Every tap redraws the table, but no card's picture changes.
  const picture = useMemo(() => drawCard(card, !!wide, hasEdges), [card, wide, hasEdges]);
  return (
    <span
      class="set-face"
      data-color={card.color}
      data-fill={card.fill}
      data-motion={motion}
      style={from && { "--from": from }}
    >
      {picture}
    </span>
  );
}

function drawCard({ count, shape, fill }: SetCard, wide: boolean, hasEdges: boolean): JSX.Element {
  const across = hasEdges ? 128 : 104;
  const turn = wide ? "rotate(90)" : "";
  const places = range(0, count).map(
    (i) => `${turn} translate(0 ${(i - (count - 1) / 2) * SYMBOL_PITCH})`,
  );
  return (
    <svg
      viewBox={wide ? `-75 ${-across / 2} 150 ${across}` : `${-across / 2} -75 ${across} 150`}
      aria-hidden="true"
    >
      {hasEdges && <path class="edges" d="M-53-56V57M53-56V57" transform={turn} />}
      {fill === STRIPED &&
        places.map((place) => (
          <path
            key={place}
            class="stripes"
            d={STRIPES}
            clip-path={`url(#inside-${shape})`}
            transform={place}
          />
        ))}
      {places.map((place) => (
        <path key={place} d={OUTLINES[shape - 1]} transform={place} />
      ))}
    </svg>
  );
}
