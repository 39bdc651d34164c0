import type { SetMode } from "../mode.ts";
import { Classic } from "./classic.ts";
import { Twelve } from "./twelve.ts";

export { Classic, Twelve };

/** Every mode by its name, in the order that the app offers them. */
export const SET_MODES = { classic: Classic, twelve: Twelve } satisfies Record<string, SetMode>;
export type SetModeName = keyof typeof SET_MODES;
export const SET_MODE_NAMES = Object.keys(SET_MODES) as SetModeName[];
