import { Junior } from "./junior.ts";
import type { SetMode } from "./mode.ts";

/** Junior's cards, face down. */
export const Memory: SetMode = {
  ...Junior,
  name: "memory",
  tableSize: 12,
  faceDown: true,
  solo: true,
};
