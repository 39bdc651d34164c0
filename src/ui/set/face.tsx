import "./face.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { itemAt, range, type SetCard } from "../../engine/index.ts";
import { palette } from "../appearance.ts";

/**
 * Diamond, oval and squiggle, each about 80 by 36 and drawn from its middle. `tops` says how high
 * each stripe reaches; a symbol is the same upside down, so read backwards it says how low.
 * Stripes cut to length paint much faster than clipped ones.
 */
const SYMBOLS = [
  { outline: "m-40 0 40-18 40 18-40 18z", tops: [5, 9, 14, 18, 14, 9, 5] },
  {
    outline: "m-22-17h44a17 17 0 0 1 0 34h-44a17 17 0 0 1 0-34z",
    tops: [16, 17, 17, 17, 17, 17, 16],
  },
  {
    outline:
      "m-39 7c-1-13 8-24 21-24 12 0 18 8 29 8 10 0 13-9 20-9 5 0 7.5 5 8 11 1 13-8 24-21 24-12 0-18-8-29-8-10 0-13 9-20 9-5 0-7.5-5-8-11z",
    tops: [14, 17, 16, 12, 9, 11, 18],
  },
];
const SYMBOL_PITCH = 45;
const STRIPE_PITCH = 9.5;
const STRIPED = 2;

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
  const turn = wide ? "rotate(90)" : undefined;
  const { outline, tops } = itemAt(SYMBOLS, shape - 1);
  const middles = range(0, count).map((i) => (i - (count - 1) / 2) * SYMBOL_PITCH);
  const stripesAt = (y: number): string =>
    tops
      .map((top, i) => `M${(i - 3) * STRIPE_PITCH} ${y - top}V${y + itemAt(tops, 6 - i)}`)
      .join("");
  return (
    <svg
      viewBox={wide ? `-75 ${-across / 2} 150 ${across}` : `${-across / 2} -75 ${across} 150`}
      aria-hidden="true"
    >
      {hasEdges && <path class="edges" d="M-53-56V57M53-56V57" transform={turn} />}
      {fill === STRIPED && (
        <path class="stripes" d={middles.map(stripesAt).join("")} transform={turn} />
      )}
      <path d={middles.map((y) => `M0 ${y}${outline}`).join("")} transform={turn} />
    </svg>
  );
}
