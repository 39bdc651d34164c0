import type { SetMode } from "../mode.ts";
import { Ultra } from "./ultra.ts";

/** Ultra, on a table small enough to hold in mind. */
export const Nine: SetMode = { ...Ultra, name: "nine", tableSize: 9 };
