import { Card } from "../../engine/index.ts";

export interface Question {
  id: number;
  job: string;
  args: unknown[];
}

export type Answer = { id: number; value: unknown } | { id: number; error: string };

/** Messages travel as JSON, because a structured clone would strip a Card of its class. */
export function unpack<T extends Question | Answer>(json: string): T {
  return JSON.parse(json, (_, value) =>
    value?.rank && "suit" in value ? new Card(value.suit, value.rank) : value,
  );
}
