import { type BadBackup, MAX_BACKUP_BYTES } from "../../play/backup/file.ts";
import type { Findings } from "../../play/backup/transfer.ts";
import type { Options } from "../../play/save.ts";
import { count } from "./common.ts";
import { gameName } from "./game.ts";

export const backup = {
  title: "Backup",
  intro:
    "One file holds all your games, results and settings. Use it to move to another phone, or from a browser into the installed app.",
  export: "Export backup",
  import: "Import backup",
  fileName: (day: string): string => `sets-and-runs-${day}.json`,
  busy: "Working…",
  working: (fraction: number): string => `Checking every game… ${Math.round(fraction * 100)}%`,
  exported: "The backup is in your downloads.",
  exportedPartly:
    "Storage could not be read, so this backup holds only the games open in this tab.",
  imported: "The backup has been imported.",
  failed:
    "That did not work, and nothing was changed. The file or the browser’s storage may be blocked, or storage may be full.",

  found: ({ results, inProgress, hasSettings }: Findings): string =>
    `This backup holds ${count(results, "result")}, ${count(inProgress, "game")} in progress and ${hasSettings ? "your" : "no"} settings.`,
  news: ({ changesNothing, changesSettings, newResults }: Findings): string => {
    if (changesNothing) return "You already have everything in it.";
    const results =
      newResults > 0 ? `${count(newResults, "result")} will be added.` : "It has no new results.";
    return changesSettings ? `${results} Its settings will replace those here.` : results;
  },
  conflict: (games: readonly Options[]): string =>
    `It would replace what you have in progress here: ${[...new Set(games.map(gameName))].join("; ")}. If the backup’s is a different game, both are kept: the one you don’t choose is offered afterwards.`,
  merge: "Import",
  mergeReplacing: "Import and replace",
  mergeKeeping: "Import, but keep mine",
  cancel: "Cancel",
  done: "Done",
};

export function describeBadBackup({ cause, detail }: BadBackup): string {
  const causes: Record<BadBackup["cause"], string> = {
    "too-large": `This file is too large: a backup is at most ${MAX_BACKUP_BYTES / 1e6} MB.`,
    empty: "This file is empty.",
    "not-a-backup":
      "This file is not a Sets & Runs backup, which is a JSON file in UTF-8 made with Export backup.",
    "cut-off":
      "This backup is cut off or broken, so it is no longer valid JSON. Export or copy it again.",
    newer: "This backup comes from a newer release. Update the app, then import it.",
    damaged: `This backup is damaged (${detail.slice(0, 200)}).`,
  };
  return `${causes[cause]} Nothing was changed.`;
}

export const storage = {
  title: "Storage",
  persistence: {
    granted: "Persistent storage is granted: the browser won’t clear your games to make room.",
    "not-granted":
      "Persistent storage is not granted yet, so the browser may clear your games when space runs low.",
    refused:
      "Persistent storage was not granted. Browsers grant it more readily to an installed app; until then, keep a backup.",
    unavailable: "Persistent storage is not available at this address, so keep a backup.",
  },
  ask: "Ask to keep my games",
  erase: "Erase all data",
  eraseTitle: "Erase all data?",
  eraseBody:
    "Every game, result and setting on this device will be gone for good. You can save a backup first.",
  eraseYes: "Erase everything",
  erased: "All data has been erased.",
};
