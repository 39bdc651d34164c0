import "./last-pick.css";
import { Check, X } from "@lucide/icons";
import type { JSX } from "preact";
import type { AnySetCard, PickFault } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { Icon } from "../kit/icon.tsx";
import { cardName } from "../words/set.ts";
import { faultReason } from "../words/set-features.ts";
import type { SetStatus } from "../words/set-status.ts";

/** A pick in small, with the card that spoils it ringed, and why it did or did not count. */
export function LastPick({ pick, about, note }: SetStatus): JSX.Element {
  const spoken = about && <span class="spoken"> {series(about.map(cardName))}</span>;
  if (!pick)
    return (
      <>
        {note}
        {spoken}
      </>
    );
  const { cards, fault, praise, name = "set" } = pick;
  const wrong = fault?.kind === "not-linked" ? "chain" : name;
  return (
    <div class="last-pick" style={{ "--cards": cards.length }}>
      <span class="cards" aria-hidden="true">
        {cards.map((card, i) => (
          <span key={i} data-odd={isOdd(card, fault) || undefined}>
            <SetFace card={card} />
          </span>
        ))}
      </span>
      <span>
        <span class="pill" data-tone={fault ? !fault.harmless && "bad" : "good"}>
          <Icon of={fault && !fault.harmless ? X : Check} />
          {fault && !fault.harmless && (
            <span class="spoken">{t("set.wrong", { pick: wrong })} </span>
          )}
          {fault ? faultReason(fault) : praise}
        </span>{" "}
        {note && <small class={about && "spoken"}>{note}</small>}
        {spoken}
      </span>
    </div>
  );
}

function isOdd(card: AnySetCard, fault: PickFault | undefined): boolean {
  return !!fault && "odd" in fault && card[fault.feature] === fault.odd;
}
