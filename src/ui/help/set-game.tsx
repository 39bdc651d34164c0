import type { JSX } from "preact";
import type { SetModeName } from "../../engine/index.ts";
import type { Options } from "../../play/games/list.ts";
import { ModeRules, SetRules } from "./rules.tsx";
import { FixedTargets } from "./targets.tsx";

/** How to play, for the game of Set on the table. */
export function SetGameRules({
  mode,
  options,
}: {
  mode: SetModeName;
  options: Options;
}): JSX.Element {
  return (
    <>
      <ModeRules mode={mode} />
      <FixedTargets options={options} />
      <SetRules mode={mode} />
    </>
  );
}
