import { batch } from "@preact/signals-core";
import { easiestFirst } from "./guide.ts";
import { takeHint, WORDED_STEPS } from "./hints.ts";
import type { SetSession } from "./match.ts";

/** Takes every step of a hint at once, on the easiest pick that the selection allows. */
export function showOne(session: SetSession): void {
  const { view } = session.state.peek();
  batch(() => {
    for (let step = 0; step < WORDED_STEPS + view.mode.pickSize; step++)
      takeHint(session, easiestFirst(view));
  });
}
