import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Choice } from "../../play/rooms/view.ts";
import { ScoringRules } from "../help/contest.tsx";
import { ModeRules, WhatASetIs } from "../help/rules.tsx";
import { RummyRules } from "../help/rummy.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { optionsOf } from "../members/state.ts";

export function Rules({ choice, onClose }: { choice: Choice; onClose(): void }): JSX.Element {
  const options = optionsOf(choice);
  return (
    <Dialog title={t("page.help")} onClose={onClose}>
      <p>{t(`room.way.${choice.way}`)}</p>
      {options.game === "rummy" ? (
        <RummyRules options={options} />
      ) : (
        <>
          <WhatASetIs mode={options.mode} />
          {choice.way === "table" && <ScoringRules />}
          <ModeRules mode={options.mode} solo={choice.way === "race"} />
        </>
      )}
    </Dialog>
  );
}
