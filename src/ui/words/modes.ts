import type { SetModeName } from "../../engine/index.ts";

interface ModeWords {
  name: string;
  /** What a valid pick is called. */
  pick: string;
  /** What to look for, on a fresh table. */
  task: string;
}

const SETS = { pick: "set", task: "Find three cards that make a set." };

export const modes: Record<SetModeName, ModeWords> = {
  classic: { ...SETS, name: "Classic" },
  twelve: { ...SETS, name: "Twelve" },
  junior: { ...SETS, name: "Junior" },
  sprint: { ...SETS, name: "Sprint", task: "Find ten sets, as fast as you can." },
  puzzle: { ...SETS, name: "Puzzle", task: "These cards hold six sets. Find them all." },
  chain: { ...SETS, name: "Chain", task: "Find any set to start the chain." },
  ultra: {
    name: "Ultra",
    pick: "ultra set",
    task: "Find two pairs that the same fifth card would make into sets.",
  },
};
