import type { SetModeName } from "../engine/index.ts";

export const DEFAULT_SETTINGS = {
  mode: "classic" as SetModeName,
  theme: "system" as "system" | "light" | "dark",
  darkCards: false,
  palette: "usual" as "usual" | "safe" | "mono",
  showClock: true,
  sound: false,
  vibration: true,
  letterKeys: true,
  /** What a shared game is signed with. */
  name: "",
  /** Whether each game's lesson has been finished or waved away. */
  setLessonSeen: false,
  rummyLessonSeen: false,
};
