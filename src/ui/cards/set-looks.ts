import { type AnySetCard, type SetModeName, setCardAt } from "../../engine/index.ts";

interface ModeLook {
  hue: number;
  /** A valid pick, for its picture. */
  pick: AnySetCard[];
  /** A pick that just fails, where the examples of a plain set would not show its rule. */
  nearMiss?: AnySetCard[];
}

function look(hue: number, pick: number[], nearMiss?: number[]): ModeLook {
  return { hue, pick: pick.map(setCardAt), nearMiss: nearMiss?.map(setCardAt) };
}

export const MODE_LOOKS: Record<SetModeName, ModeLook> = {
  classic: look(262, [5, 40, 75]),
  junior: look(200, [9, 39, 69]),
  sprint: look(22, [29, 31, 33]),
  puzzle: look(158, [73, 22, 52]),
  twelve: look(44, [10, 13, 16]),
  chain: look(222, [19, 46, 73]),
  shuffle: look(96, [56, 39, 25]),
  memory: look(350, [18, 39, 60]),
  ultra: look(326, [9, 63, 27, 45]),
  nine: look(182, [30, 48, 10, 71]),
  ghost: look(248, [0, 27, 12, 40, 25, 52], [0, 27, 12, 40, 25, 49]),
  mega: look(288, [90, 201, 312], [90, 201, 231]),
  quad: look(8, [324, 341, 370, 387], [324, 340, 370, 387]),
};
