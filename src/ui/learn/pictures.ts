import { SetCard } from "../../engine/index.ts";
import type { Way } from "../../play/learn/way-names.ts";
import type { Cards } from "../../play/learn/ways.ts";

const setOf = (...indexes: number[]): Cards => indexes.map(SetCard.fromIndex);

/** A set of the kind that each way finds. */
export const WAY_PICTURES: Record<Way, Cards> = {
  third: setOf(0, 27, 54),
  common: setOf(12, 40, 68),
  rarest: setOf(15, 28, 77),
  count: setOf(51, 48, 45),
  new: setOf(36, 31, 53),
};

export const WARM_UP_PICTURE = setOf(5, 42, 73);
