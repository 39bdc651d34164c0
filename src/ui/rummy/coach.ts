import type { Card, RummyView } from "../../engine/index.ts";
import { ask } from "../../platform/worker/ask.ts";
import { nudge, reason } from "../words/coach.ts";

/** The coach's advice in words. It is sent nothing that the player can't see. */
export async function hintFor({
  ranks,
  hand,
  gone,
  phase,
}: RummyView): Promise<{ nudge: string; reason: string; cards: readonly Card[] }> {
  const advice = await ask("advise", { ranks, hand, gone, phase });
  return { nudge: nudge(advice), reason: reason(advice), cards: advice.cards };
}
