import { itemAt, type SetMode } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { nameInSentence } from "./contest.ts";
import { pickName } from "./set.ts";
import { faultReason } from "./set-features.ts";
import { setStatus } from "./set-status.ts";

/** Who has the table, or how the last claim ended. */
export function togetherStatus(options: ContestOptions, view: ContestView): string {
  const { latest, seats, mode } = view;
  const seat = latest?.seat;
  if (seat === undefined) return task(view);
  const name = nameInSentence(options, seat);
  if (latest?.type === "claim") return t("together.claimed", { name, n: mode.pickSize });
  const outcome = latest?.type === "timeOut" ? t("together.timedOut") : pickOutcome(view);
  return facts(outcome, t("together.has", { name, n: itemAt(seats, seat).points }));
}

/** What a free seat's button says. */
export function callIn(mode: SetMode): string {
  const pick = pickName(mode);
  return pick === "quad" ? t("set.foundNamed", { pick }) : t("together.call");
}

/** It is said to everyone, so it must hold for those who have yet to wait. */
function task({ seats, mode }: ContestView): string {
  return seats.some(({ waitsUntil }) => waitsUntil > 0)
    ? t("together.taskAfterWait", { call: callIn(mode) })
    : t("together.task", { n: mode.pickSize });
}

function pickOutcome(view: ContestView): string | undefined {
  const { pick, note } = setStatus(view);
  return pick?.fault ? faultReason(pick.fault) : (note ?? pick?.praise);
}
