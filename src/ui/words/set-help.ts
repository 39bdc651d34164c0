// The sentences of How to play that depend on the mode, or on the game on the table.

import { Contest, FEATURES, SET_MODES, type SetModeName } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";
import type { SetOptions } from "../../play/set/kind.ts";
import { pickName } from "./set.ts";
import { featureNames } from "./set-features.ts";

/** The features of a mode's cards, and what makes a pick of them. None where the mode's own rule says it all. */
export function pickRule(name: SetModeName): string | undefined {
  if (name === "quad") return undefined;
  const mode = SET_MODES[name];
  const { features = FEATURES } = mode;
  const values = { n: features.length, features: featureNames(features), pick: pickName(mode) };
  return t("help.set.rule", values);
}

/** What sets a mode apart. */
export function modeRule(mode: SetModeName): string {
  const { tableSize: size, goal = 0, features = FEATURES } = SET_MODES[mode];
  return t(`help.mode.${mode}`, { size, goal, features: featureNames(features) });
}

/** What a wrong pick costs in one game, whatever the switch in Modes says, or else in general. */
export function missRule(options?: SetOptions): string {
  const n = PENALTY_SECONDS;
  if (!options) return sentences(t("help.set.miss", { n }), t("help.set.neverStrict"));
  if (SET_MODES[options.mode].swaps) return t("help.set.noMiss");
  return t("help.set.missHere", { strict: !!options.strict, n });
}

/** How long a claim lasts in a mode, or else in any. */
export function claimRule(mode?: SetModeName): string {
  const rule = t("help.together.claim", { n: claimSeconds(mode ?? "classic") });
  const longer = { four: claimSeconds("quad"), six: claimSeconds("ghost") };
  return mode ? rule : sentences(rule, t("help.together.longer", longer));
}

function claimSeconds(mode: SetModeName): number {
  const contest = new Contest(SET_MODES[mode], [0, 0], true);
  contest.claim(0, 0);
  return (contest.getClaim()?.until ?? 0) / 1000;
}
