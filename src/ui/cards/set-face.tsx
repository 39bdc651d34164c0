import "./set-face.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type AnySetCard, itemAt, range } from "../../engine/index.ts";
import { palette } from "../kit/appearance.ts";

/**
 * Diamond, oval and squiggle, each about 80 by 36, and a hexagon, which is far narrower so that it
 * passes for neither of the first two. Each is drawn from its middle. `tops` says how high each
 * stripe reaches; a symbol is the same upside down, so read backwards it says how low.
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
  { outline: "m-23 0 11.5-19h23l11.5 19-11.5 19h-23z", tops: [] },
];
const SYMBOL_PITCH = 45;
const STRIPE_PITCH = 9.5;
const STRIPED = 2;
const NO_FRAME = 1;
const DOUBLED = 4;
/** The room that a frame, or an edge that stands in for colour, takes on each side. */
const MARGIN = 12;

interface SetFaceProps {
  card: AnySetCard;
  /** Lying on its side. */
  wide?: boolean;
  /** Face down. */
  down?: boolean;
  /** Whether edges stand in for colour, where that is not up to the palette in use. */
  edges?: boolean;
}

export function SetFace({ card, wide, down, edges }: SetFaceProps): JSX.Element {
  const hasEdges = edges ?? palette.value === "mono";
  // A card that is shifted or marked keeps its symbols as they are.
  const picture = useMemo(
    () => !down && drawCard(card, !!wide, hasEdges),
    [card, wide, down, hasEdges],
  );
  const shown = down ? undefined : card;
  return (
    <span
      class={down ? "set-face set-back" : "set-face"}
      data-color={shown?.color}
      data-fill={shown?.fill}
      data-frame={shown?.frame || undefined}
    >
      {picture}
    </span>
  );
}

function drawCard(card: AnySetCard, wide: boolean, hasEdges: boolean): JSX.Element {
  const { count, shape, color, fill, frame } = card;
  const framing = frame ? MARGIN : 0;
  const halfWidth = 52 + framing + (hasEdges ? MARGIN : 0);
  const halfHeight = (Math.max(3, count) * SYMBOL_PITCH + 15) / 2 + framing;
  const [x, y] = wide ? [halfHeight, halfWidth] : [halfWidth, halfHeight];
  const turn = wide ? "rotate(90)" : undefined;
  const { outline, tops } = itemAt(SYMBOLS, shape - 1);
  const middles = range(0, count).map((i) => (i - (count - 1) / 2) * SYMBOL_PITCH);
  const stripesAt = (middle: number): string =>
    tops
      .map((top, i) => `M${(i - 3) * STRIPE_PITCH} ${middle - top}V${middle + itemAt(tops, 6 - i)}`)
      .join("");
  const edges = (color === DOUBLED ? [-59, -48, 48, 59] : [-53, 53]).map((at) => `M${at}-56V57`);
  return (
    <svg viewBox={`${-x} ${-y} ${2 * x} ${2 * y}`} aria-hidden="true">
      {frame > NO_FRAME && (
        <rect x={9 - x} y={9 - y} width={2 * x - 18} height={2 * y - 18} rx={9} pathLength={32} />
      )}
      {hasEdges && <path class="edges" d={edges.join("")} transform={turn} />}
      {fill === STRIPED && (
        <path class="stripes" d={middles.map(stripesAt).join("")} transform={turn} />
      )}
      <path d={middles.map((middle) => `M0 ${middle}${outline}`).join("")} transform={turn} />
    </svg>
  );
}
