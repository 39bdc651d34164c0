import { Card, SetCard } from "../../engine/index.ts";
import type { GameName } from "../../play/games/list.ts";

/** The picture that stands for each game. */
export const EMBLEMS: Record<GameName, { cards: (SetCard | Card)[]; die?: number }> = {
  set: { cards: [new SetCard(1, 1, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 3, 3, 3)] },
  rummy: { cards: [7, 8, 9].map((rank) => new Card(Card.HEART, rank)), die: 5 },
};
