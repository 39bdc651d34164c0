import { Lightbulb, Undo2 } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { isComplete } from "../../play/rummy/plan.ts";
import { Button } from "../kit/button.tsx";
import { useLetterKeys } from "../rummy/use-letter-keys.ts";
import { useVenue } from "../table/venue.ts";
import type { Planner } from "./use-planner.ts";

interface ActionsProps {
  planner: Planner;
  /** The last button. */
  children: ComponentChildren;
}

export function Actions({ planner, children }: ActionsProps): JSX.Element {
  const { spread, plan, beat, undo, toggleRun, play } = planner;
  const askHint = useVenue() ? undefined : planner.askHint;
  const shortcut = useLetterKeys({ U: undo, H: askHint, M: toggleRun, G: play }, planner.dismiss);

  return (
    <>
      <Button
        icon={Undo2}
        label={t("rummy.undo")}
        shortcut={shortcut("U")}
        disabled={!planner.canUndo || !!beat}
        onClick={undo}
      />
      {askHint && (
        <Button
          icon={Lightbulb}
          label={t("table.hint")}
          shortcut={shortcut("H")}
          stepwise
          disabled={!!beat}
          onClick={askHint}
        />
      )}
      <button
        type="button"
        class="button"
        aria-pressed={!!planner.picked}
        aria-keyshortcuts={shortcut("M")}
        aria-disabled={!!beat || undefined}
        onClick={toggleRun}
      >
        {t("foresight.run")}
      </button>
      <Button
        tone={isComplete(spread, plan) ? "primary" : undefined}
        shortcut={shortcut("G")}
        disabled={!!beat}
        onClick={play}
      >
        {t("foresight.play")}
      </Button>
      {children}
    </>
  );
}
