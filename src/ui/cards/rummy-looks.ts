import { Card } from "../../engine/index.ts";
import type { RummyMode } from "../../play/rummy/options.ts";

export const RUMMY_LOOKS: Record<RummyMode, { hue: number; cards: Card[]; die?: number }> = {
  market: { hue: 204, cards: [4, 38, 19, 45].map(Card.fromIndex) },
  foresight: { hue: 164, cards: [10, 14, 18].map(Card.fromIndex), die: 3 },
};
