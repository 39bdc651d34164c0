import { useEffect, useState } from "preact/hooks";
import type { Arrangement } from "./places.ts";

/**
 * The cards whose pictures show, and those that showed before. Pictures follow the buttons by one
 * frame: the tap that takes a set is answered at once, and its third card is seen to be chosen.
 */
export function usePictures(
  now: Arrangement,
  fresh: boolean | undefined,
): { pictured: Arrangement; previous: Arrangement } {
  const [pictures, setPictures] = useState({
    pictured: now,
    previous: fresh ? { cards: [], apart: [] } : now,
  });
  const isBehind = spell(now) !== spell(pictures.pictured);
  useEffect(() => {
    if (isBehind) setPictures({ pictured: now, previous: pictures.pictured });
  });
  return pictures;
}

function spell({ cards, apart }: Arrangement): string {
  return [...cards, ...apart].map((card) => card?.getCardIndex()).join();
}
