import { Bot, Keyboard, Pointer, Star, Timer, X } from "@lucide/icons";
import type { JSX } from "preact";
import {
  LOCK_OUT_MS,
  MAX_LEVEL,
  MAX_PLAYERS,
  MIN_PLAYERS,
  SET_MODES,
  type SetModeName,
} from "../../engine/index.ts";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { SEAT_KEYS } from "../contest/keys.ts";
import { Point } from "../kit/point.tsx";
import { pickName } from "../words/set.ts";
import { claimRule } from "../words/set-help.ts";
import { ModeRules, WhatASetIs } from "./rules.tsx";

/** All that holds in one game with others. */
export function ContestRules({
  options: { game, mode },
}: {
  options: ContestOptions;
}): JSX.Element {
  return (
    <>
      {game === "together" ? <TogetherRules mode={mode} /> : <ComputerRules mode={mode} />}
      <ScoringRules />
      <ModeRules mode={mode} solo={false} />
      <WhatASetIs mode={mode} />
    </>
  );
}

/** Both ways of playing with others. */
export function CompanyRules(): JSX.Element {
  return (
    <>
      <ScoringRules />
      <h3>{t("game.together")}</h3>
      <TogetherRules />
      <h3>{t("game.computer")}</h3>
      <ComputerRules />
    </>
  );
}

export function ScoringRules(): JSX.Element {
  return (
    <>
      <Point picture={Star} term={t("help.contest.term.points")}>
        {t("help.contest.points")}
      </Point>
      <Point picture={X} term={t("help.set.term.miss")}>
        {t("help.contest.miss", { seconds: LOCK_OUT_MS / 1000 })}
      </Point>
    </>
  );
}

function TogetherRules({ mode }: { mode?: SetModeName }): JSX.Element {
  return (
    <>
      <p>{t("help.together", { min: MIN_PLAYERS, max: MAX_PLAYERS })}</p>
      <Point picture={Pointer} term={t("help.together.term.claim")}>
        {claimRule(mode)}
      </Point>
      <Point picture={Timer} term={t("help.together.term.wait")}>
        {t("help.together.wait")}
      </Point>
      <Point picture={Keyboard}>
        {t("help.together.keys", { keys: list(SEAT_KEYS.map((key) => key.slice(-1))) })}
      </Point>
    </>
  );
}

function ComputerRules({ mode = "classic" }: { mode?: SetModeName }): JSX.Element {
  return (
    <>
      <p>{t("help.computer")}</p>
      <Point picture={Bot} term={t("help.computer.term.levels")}>
        {t("help.computer.levels", { n: MAX_LEVEL })}
      </Point>
      <Point picture={Pointer}>
        {t("help.computer.recall", { pick: pickName(SET_MODES[mode]) })}
      </Point>
    </>
  );
}
