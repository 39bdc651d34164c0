import type { SetMode } from "./mode.ts";
import { Ultra } from "./ultra.ts";

/** Ultra, with nine cards on the table. */
export const Nine: SetMode = { ...Ultra, name: "nine", tableSize: 9 };
