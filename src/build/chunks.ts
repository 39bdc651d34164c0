import type { Rolldown } from "vite";

/** Under `src/`, in the order in which players tend to reach them. */
const SCREENS = {
  stored: "page/use-(stored|overview)|words/games",
  // What both Home and the other games' tables need.
  parts:
    "play/rummy/(match|rules)|play/contest/ways|play/links/race|cards/(die|suit|set-looks)|table/mode-rule",
  worker: "platform/worker/client",
  status: "set-game/(status|pace)",
  shelved: "set-game/shelved",
  notices: "page/(update-offer|storage-notices)",
  home: "shell/pages",
  dialogs: "kit/(dialog|confirm|choices)",
  rummy: "rummy-game/screen",
  menu: "table/|shell/(?!ended-game)|help/set-game|home/",
  result: "result/|(set|rummy)-game/",
  modes: "modes/",
  daily: "daily/",
  help: "help/|about/",
  lessons: "lessons/",
  contests: "computer/|together/",
  review: "review/|shell/",
  stats: "stats/",
  learn: "learn/|train/",
  foresight: "foresight/",
  steps: "steps/",
  export: "settings/export",
  settings: "settings/",
};

/**
 * The entry, and a file for each screen with all that it imports and no earlier one has taken. Left
 * alone, the bundler would make a file of each shared icon, and a screen would wait for twenty.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  // Home, Rummy and Set's status line share little else, and none should wait for another.
  { name: "icons", test: /icons[\\/](check|flag|x)\./ },
  ...Object.entries(SCREENS).map(([name, path]) => ({
    name,
    test: new RegExp(`src/(ui/)?(${path})`.replaceAll("/", "[\\\\/]")),
  })),
];
