import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AnySetCard } from "../../engine/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { between, pilesAround } from "../table/boxes.ts";
import type { Selection } from "../table/card-button.tsx";
import { deal, shake, slide } from "../table/motion.ts";
import { type Arrangement, isAmong, placeOf } from "./arrangement.ts";
import { Grid, onGrid } from "./grid.tsx";
import { boxAt, CORNER, isSideways, onBoard } from "./layout.ts";
import type { Board } from "./use-layout.ts";

/** All that the pictures show. `TableProps` describes the parts. */
export interface Scene {
  arrangement: Arrangement;
  isLingering: boolean;
  selection: Selection;
  pointed?: readonly AnySetCard[];
  dimmed?: readonly AnySetCard[];
  refused?: readonly number[];
  taken?: readonly number[];
  rivals?: readonly AnySetCard[];
  faceUp?: readonly number[];
}

interface PicturesProps {
  scene: ReadonlySignal<Scene>;
  area: RefObject<HTMLElement | null>;
  board: Board;
  fresh: boolean | undefined;
}

/**
 * The cards as they are seen. Each keeps one element from its deal to the end of its flight to the
 * pile. They follow the buttons by a frame, in which a set's third card is seen to be chosen.
 */
export function Pictures({ scene, area, board, fresh }: PicturesProps): JSX.Element {
  const { arrangement, isLingering, pointed, dimmed, refused, taken, rivals } =
    useAfterFrame(scene);
  const elements = useMemo(() => new Map<number, Element>(), []);
  const drawn = useRef<Arrangement>(undefined);
  const change = useMemo(() => {
    const before = drawn.current;
    drawn.current = arrangement;
    // Nothing has been written to the page yet, so reading it costs no layout.
    return before && { before, piles: pilesAround(area.current) };
  }, [arrangement]);
  const layout = onBoard(arrangement.layout, board.size);

  function bringIn(before: Arrangement | undefined, { deck } = pilesAround(area.current)): void {
    const { layout, places } = drawn.current ?? arrangement;
    for (const { card, spot } of places) {
      const picture = card && elements.get(card.getCardIndex());
      if (!picture) continue;
      const box = boxAt(onBoard(layout, board.size), spot);
      const was = before && placeOf(card, before);
      const from = was && boxAt(onBoard(before.layout, board.size), was.spot);
      if (!from) deal(picture, box, deck);
      else if (from.x !== box.x || from.y !== box.y) slide(picture, box, from);
    }
  }

  useLayoutEffect(() => {
    // The same cards on another grid, as when the phone is turned, are simply there.
    if (change && change.before.spelling !== arrangement.spelling)
      bringIn(change.before, change.piles);
  }, [change]);

  useLayoutEffect(() => {
    if (fresh) board.onMeasured = () => bringIn(undefined);
  }, []);

  useLayoutEffect(() => {
    for (const [card, picture] of elements) if (refused?.includes(card)) shake(picture);
  }, [refused]);

  const pictures = arrangement.places.map(({ card, spot }, n): JSX.Element[] => {
    const style = onGrid(spot);
    if (!card) return [<span key={`empty ${n}`} class="empty-place" style={style} />];
    const isRivals = isLingering && isAmong(card, rivals);
    return [
      <Picture
        key={card.getCardIndex()}
        {...{ card, scene, elements, style, isRivals }}
        stage={isRivals ? "lingering" : undefined}
        wide={isSideways(layout)}
        isPointed={isAmong(card, pointed)}
        isDimmed={isAmong(card, dimmed)}
        isTaken={taken?.includes(card.getCardIndex())}
      />,
    ];
  });

  // A card that has gone stays where it was among the elements, so that none of them is moved.
  change?.before.places.forEach(({ card, spot }, n) => {
    if (!card || placeOf(card, arrangement)) return;
    const old = onBoard(change.before.layout, board.size);
    const [box, corner] = [boxAt(old, spot), boxAt(layout, CORNER)];
    const isRivals = isAmong(card, rivals);
    const pile = isRivals ? change.piles.rival : change.piles.found;
    const place = `left:${box.x - corner.x}px;top:${box.y - corner.y}px`;
    const size = `width:${box.width}px;height:${box.height}px`;
    pictures[n] = [
      <Picture
        key={card.getCardIndex()}
        {...{ card, scene, elements, isRivals }}
        style={`${place};${size}${pile ? `;--to:${between(box, pile)}` : ""}`}
        stage="leaving"
        wide={isSideways(old)}
      />,
      ...(pictures[n] ?? []),
    ];
  });

  return (
    <Grid class="pictures" layout={layout}>
      {pictures.flat()}
    </Grid>
  );
}

interface PictureProps {
  card: AnySetCard;
  scene: ReadonlySignal<Scene>;
  /** Every picture's element, by its card's index. It adds its own. */
  elements: Map<number, Element>;
  style: string;
  stage: "lingering" | "leaving" | undefined;
  wide: boolean;
  isRivals: boolean;
  isPointed?: boolean;
  isDimmed?: boolean;
  isTaken?: boolean;
}

/** Being chosen or turned over is the answer to a tap, so those two show at once. */
function Picture(props: PictureProps): JSX.Element {
  const { card, scene, elements, style, stage, wide, isRivals, isPointed } = props;
  const { isChosen, isDown, enter } = useMemo(() => {
    const index = card.getCardIndex();
    const isGone = computed(() => !placeOf(card, scene.value.arrangement));
    return {
      isChosen: computed(() => {
        const { selection, rivals, taken } = scene.value;
        const isTaken = isGone.value ? !isAmong(card, rivals) : taken?.includes(index);
        return isTaken || selection.value.includes(index) || undefined;
      }),
      isDown: computed(() => !isGone.value && scene.value.faceUp?.includes(index) === false),
      enter(element: Element | null): void {
        if (element) elements.set(index, element);
        else elements.delete(index);
      },
    };
  }, []);
  return (
    <span
      ref={enter}
      class={stage}
      style={style}
      data-chosen={stage ? undefined : isChosen}
      data-rival={isRivals || undefined}
      data-dimmed={props.isDimmed || undefined}
      data-taken={props.isTaken || undefined}
      data-pointed={isPointed || undefined}
    >
      <SetFace card={card} wide={wide} down={isDown.value} />
    </span>
  );
}
