import { Part } from "./controls/lazy.tsx";

/** A first visit to a game needs only the page and that game's screen. */
export const screens = {
  set: new Part(() => import("./set/screen.tsx")),
  rummy: new Part(() => import("./rummy/screen.tsx")),
};

export const later = new Part(() => import("./later.ts"));
