import type { JSX } from "preact";
import { ask } from "../../platform/worker/ask.ts";
import { useAsync } from "../controls/use-async.ts";
import { par as words } from "../words/review.ts";

/** The fewest rounds that a deal allowed, once the worker has found them. */
export function Par({ ranks, seed }: { ranks: number; seed: string }): JSX.Element {
  const { value, error } = useAsync(() => ask("par", ranks, seed), [ranks, seed]);
  return (
    <p class="par" aria-live="polite">
      <b>{value ? words.par(value.rounds) : words.pending(!!error)}</b>{" "}
      <small class="muted">{words.foresight}</small>
    </p>
  );
}
