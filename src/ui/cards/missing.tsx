import "./missing.css";
import type { JSX } from "preact";
import type { AnySetCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { Cards } from "./cards.tsx";

/** Each pair of a pick, with the card that would make it a set. */
export function PairsAndMissing(
  props: Record<"pick" | "missing", readonly AnySetCard[]>,
): JSX.Element {
  return (
    <ul class="missing-cards" aria-label={t("set.shelf.missing")}>
      {props.missing.map((card, i) => (
        <li key={i}>
          <Cards cards={props.pick.slice(2 * i, 2 * i + 2)} />
          <Cards cards={[card]} />
        </li>
      ))}
    </ul>
  );
}
