import { differences, type PickFault, type SetCard } from "../../engine/index.ts";
import { hintedCards, type SetHint } from "../../play/set-hints.ts";
import type { SetView } from "../../play/set-match.ts";
import { count, list } from "./common.ts";
import { modes } from "./modes.ts";
import { cardName, faultReason, valueName } from "./set.ts";

const SWAP = "There is no set here. Select up to three cards, and swap them.";

/** What just happened, or else what to do. */
export function setStatus(view: SetView): string {
  const { last, fault, hint } = view;
  const isStuck = view.picks.length === 0;
  if (fault)
    return isStuck ? `${refusal(view, fault)}. There is none here, so swap.` : refusal(view, fault);
  if (isStuck) return SWAP;
  if (last?.type === "miss" && last.fault) return refusal(view, last.fault);
  if (last?.type === "hint" && hint) return hintText(view, hint);
  if (last?.type === "swap") return `Swapped ${count(last.dealt.length, "card")}.`;

  const grew = view.table.length > view.mode.tableSize && (!last || last.dealt.length > 0);
  if (last) return `${success(view)}${grew ? " No other was left, so more cards were dealt." : ""}`;
  return grew ? "The first cards held no set, so more were dealt." : modes[view.modeName].task;
}

function refusal({ modeName }: SetView, fault: PickFault): string {
  if (fault.harmless) return faultReason(fault);
  const wanted = fault.kind === "not-linked" ? "chain" : modes[modeName].pick;
  return `Not ${/^[aeiou]/.test(wanted) ? "an" : "a"} ${wanted}: ${faultReason(fault)}`;
}

function success({ mode, found, apart }: SetView): string {
  const fifth = mode.reveal?.(found.at(-1) ?? []);
  if (fifth) return `Found! The fifth card was ${cardName(fifth)}.`;
  if (mode.goal) return `Set! ${mode.goal - found.length} to go.`;
  return apart.length > 0 && found.length === 1
    ? "Set! Now take one card of it, and two from the table."
    : "Set!";
}

function hintText({ modeName, mode, table, apart }: SetView, hint: SetHint): string {
  const { pick } = modes[modeName];
  const shown = hintedCards(hint);
  const latest = shown.at(-1);
  if (latest) return `Card ${shown.length} of ${mode.pickSize}: ${cardName(latest)}.`;
  if (hint.step === 1)
    return `There ${hint.picks === 1 ? "is" : "are"} ${count(hint.picks, pick)} to find here.`;
  const fifth = mode.reveal?.(hint.pick);
  return fifth
    ? `Look for two pairs that both need ${cardName(fifth)}.`
    : inCommon(hint.pick, [...table, ...apart]);
}

/** Leaves out what every card in play has in common, such as Junior's fill. */
function inCommon(pick: readonly SetCard[], inPlay: SetView["table"]): string {
  const telling = differences(inPlay.filter((card) => card !== null));
  const shared = telling
    .filter((feature) => !differences(pick).includes(feature))
    .map((feature) => {
      const name = valueName(feature, pick[0]?.[feature] ?? 1);
      return feature === "count"
        ? `all have ${name}`
        : `all are ${name}${feature === "shape" ? "s" : ""}`;
    });
  if (shared.length === 0) return "In one set, the cards differ in every way that they can.";
  return `In one set, ${list(shared)}.`;
}
