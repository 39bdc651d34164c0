import { SET_MODE_NAMES } from "../../../src/engine/index.ts";

/** The settings of someone who needs no guided game, and no mode's rule. */
export const VETERAN = {
  setLessonSeen: true,
  rummyLessonSeen: true,
  modesSeen: [...SET_MODE_NAMES, "r13", "market", "foresight"]
    .map((mode) => mode.toUpperCase())
    .sort(),
};

/** Runs in the page, before the app. A database that is there already is left as it is. */
function storeSettings(settings) {
  try {
    const opening = indexedDB.open("sets-and-runs");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("records").put({ version: 1, ...settings }, "settings");
    opening.onsuccess = () => opening.result.close();
  } catch {
    // A blank page has no storage.
  }
}

/** Gives a browser those settings as its database is made. */
export function knowTheGames(context) {
  return context.addInitScript(storeSettings, VETERAN);
}
