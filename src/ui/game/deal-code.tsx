import "./facts.css";
import type { JSX } from "preact";
import { makeDealCode, type NamedDeal } from "../../play/codes.ts";
import { game } from "../words/game.ts";

export function DealCode({ deal }: { deal: NamedDeal }): JSX.Element {
  return (
    <p class="fact">
      {game.dealCode} <b class="code">{makeDealCode(deal)}</b>
    </p>
  );
}
