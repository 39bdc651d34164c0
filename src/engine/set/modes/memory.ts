import type { SetMode } from "../mode.ts";
import { Junior } from "./junior.ts";

/** Junior's cards, face down. */
export const Memory: SetMode = {
  ...Junior,
  name: "memory",
  tableSize: 12,
  faceDown: true,
  solo: true,
};
