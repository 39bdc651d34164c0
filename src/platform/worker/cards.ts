import { transferHandlers } from "comlink";
import { Card } from "../../engine/index.ts";

// A structured clone would strip a Card of its class, so what holds one travels as JSON.
transferHandlers.set("cards", {
  canHandle: holdsCards,
  serialize: (value) => [JSON.stringify(value), []],
  deserialize: (json) =>
    JSON.parse(json as string, (_, value) =>
      value?.rank && "suit" in value ? new Card(value.suit, value.rank) : value,
    ),
});

function holdsCards(value: unknown): value is object {
  return (
    value instanceof Card || (value instanceof Object && Object.values(value).some(holdsCards))
  );
}
