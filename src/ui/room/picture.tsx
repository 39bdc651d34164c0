import type { JSX } from "preact";
import type { RaceOptions } from "../members/state.ts";
import { lookOf } from "../modes/looks.tsx";

/** A mode's cards on its colour, as wide as `--fan` says. */
export function ModePicture({ options }: { options: RaceOptions }): JSX.Element {
  const { hue, picture } = lookOf(options);
  return (
    <span class="mode-picture" style={{ "--hue": hue }}>
      {picture}
    </span>
  );
}
