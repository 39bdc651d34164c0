import type { JSX } from "preact";
import type { SetOptions } from "../../play/set/kind.ts";
import { ModeRules, SetRules } from "./rules.tsx";
import { FixedTargets } from "./targets.tsx";

/** How to play, for the game of Set on the table. */
export function SetGameRules({ options }: { options: SetOptions }): JSX.Element {
  return (
    <>
      <ModeRules mode={options.mode} />
      <FixedTargets options={options} />
      <SetRules options={options} />
    </>
  );
}
