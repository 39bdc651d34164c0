// The keys of the store. Those with a colon are followed by an id or a name.
export const GAME = "game:";
export const RESULT = "result:";
export const SLOT = "slot:";
export const DRILL = "drill:";
export const DAMAGED = "damaged:";
export const SETTINGS = "settings";
/** Derived from the results, so it is never exported and can be lost without harm. */
export const DIGEST = "digest";
