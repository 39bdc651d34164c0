import { MAX_RANKS, MIN_RANKS } from "../../engine/index.ts";
import type { OfflineState } from "../../platform/offline.ts";

export const home = {
  play: "Play",
  learn: (game: string): string => `Learn ${game} in a minute`,
  continue: "Continue",
  inProgress: "In progress",
  modes: "Modes",
  modesTitle: "Set modes",
  ranks: "Ranks",
  ranksTitle: "Ranks",
  ranksLabel: `Number of ranks, ${MIN_RANKS} to ${MAX_RANKS}`,
  ranksHelp: "13 is the usual deck. Fewer make a quick game, and more a long one.",
  setLine: (variant: string): string => `${variant} · spot the patterns`,
  rummyLine: (variant: string): string => `${variant} · empty your hand`,
  codeLabel: "Deal code or link",
  open: "Open",
  stats: "Stats",
  train: "Train",
  offline: {
    preparing: "Getting ready to play offline…",
    ready: "Ready to play offline",
    insecure:
      "Games are saved, but this address can’t be installed or played offline: that needs HTTPS.",
    unavailable: "Not ready to play offline. It will try again next time.",
  } satisfies Record<OfflineState, string>,
};

export const install = {
  button: "Install",
  title: "Install Sets & Runs",
  iosSteps: [
    "Tap Share in Safari’s toolbar or ··· menu.",
    "Choose “Add to Home Screen”.",
    "Tap Add.",
  ],
  otherSteps: ["Open your browser’s menu.", "Choose “Install app” or “Add to Home screen”."],
  benefit: "It then opens from your home screen, fills the display and needs no network.",
};
