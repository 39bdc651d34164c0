import { type AnySetCard, type SetModeName, setCardAt } from "../../engine/index.ts";

export const MODE_GROUPS = ["start", "quick", "twists", "benders"] as const;

interface ModeLook {
  /** Where Modes offers it. */
  group: (typeof MODE_GROUPS)[number];
  hue: number;
  /** A valid pick, for its picture. */
  pick: AnySetCard[];
  /** A pick that just fails, where the examples of a plain set would not show its rule. */
  nearMiss?: AnySetCard[];
}

function look(
  group: ModeLook["group"],
  hue: number,
  pick: number[],
  nearMiss?: number[],
): ModeLook {
  return { group, hue, pick: pick.map(setCardAt), nearMiss: nearMiss?.map(setCardAt) };
}

export const MODE_LOOKS: Record<SetModeName, ModeLook> = {
  classic: look("start", 262, [5, 40, 75]),
  junior: look("start", 200, [9, 39, 69]),
  sprint: look("quick", 22, [29, 31, 33]),
  puzzle: look("quick", 158, [73, 22, 52]),
  twelve: look("twists", 44, [10, 13, 16]),
  chain: look("twists", 222, [19, 46, 73]),
  shuffle: look("twists", 96, [56, 39, 25]),
  memory: look("twists", 350, [18, 39, 60]),
  ultra: look("benders", 326, [9, 63, 27, 45]),
  nine: look("benders", 182, [30, 48, 10, 71]),
  ghost: look("benders", 248, [0, 27, 12, 40, 25, 52], [0, 27, 12, 40, 25, 49]),
  mega: look("benders", 288, [90, 201, 312], [90, 201, 231]),
  quad: look("benders", 8, [324, 341, 370, 387], [324, 340, 370, 387]),
};
