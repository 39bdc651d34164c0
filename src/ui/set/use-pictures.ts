import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Arrangement } from "./places.ts";

/** Long enough to learn from a set that somebody else took. */
export const LINGER_MS = 1200;
/** A finger that set out before the cards changed places has landed by then. */
const SETTLE_MS = 300;

interface Pictures {
  pictured: Arrangement;
  previous: Arrangement;
  /** Whether the table has just changed size, through no tap of the player's. */
  isSettling: boolean;
}

/**
 * The cards whose pictures show, and those that showed before. Pictures follow the buttons by one
 * frame: the tap that takes a set is answered at once, and its third card is seen to be chosen.
 * After a change that `lingers`, they are held for much longer.
 */
export function usePictures(
  now: Arrangement,
  { fresh, lingers }: { fresh?: boolean; lingers?: boolean },
): Pictures & { isHeld: boolean } {
  const [pictures, setPictures] = useState<Pictures>({
    pictured: now,
    previous: fresh ? { cards: [], apart: [] } : now,
    isSettling: false,
  });
  const { pictured, isSettling } = pictures;
  const isBehind = spell(now) !== spell(pictured);
  const isHeld = isBehind && !!lingers;

  function catchUp(): void {
    const isResized = now.cards.length !== pictured.cards.length;
    setPictures({ pictured: now, previous: pictured, isSettling: isHeld && isResized });
  }

  useEffect(() => {
    if (isBehind && !isHeld) catchUp();
  });
  useLayoutEffect(() => (isHeld ? after(LINGER_MS, catchUp) : undefined), [isHeld, spell(now)]);
  useLayoutEffect(() => {
    if (isSettling) return after(SETTLE_MS, () => setPictures({ ...pictures, isSettling: false }));
    return undefined;
  }, [pictures]);
  return { ...pictures, isHeld };
}

/** A timer, as an effect: it gives a way to cancel. */
export function after(delay: number, act: () => void): () => void {
  const timer = setTimeout(act, delay);
  return () => clearTimeout(timer);
}

function spell({ cards, apart }: Arrangement): string {
  return [...cards, ...apart].map((card) => card?.getCardIndex()).join();
}
