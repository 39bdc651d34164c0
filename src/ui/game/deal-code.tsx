import "./facts.css";
import type { JSX } from "preact";
import { makeDealCode, type NamedDeal } from "../../play/codes.ts";
import { menu } from "../words/dialogs.ts";

export function DealCode({ deal }: { deal: NamedDeal }): JSX.Element {
  return (
    <p class="fact">
      {menu.dealCode} <b class="code">{makeDealCode(deal)}</b>
    </p>
  );
}
