import "./lesson.css";
import { Play } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import { GAMES, type GameName, type Options } from "../../play/games/list.ts";
import { Button } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { TableLayout } from "../table/layout.tsx";

interface LessonFrameProps {
  game: GameName;
  /** The mode that it teaches, and then leads to. */
  mode: { name: string; options: Options };
  class?: string;
  /** Stays above the cards throughout. */
  above?: ComponentChildren;
  /** From 0. */
  step: number;
  steps: number;
  status: ComponentChildren;
  /** Left out at the end, where the one thing to do is to play. */
  action?: { label: string; disabled?: boolean; isOptional?: boolean; run(): void };
  /** Shown after the action. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function LessonFrame(props: LessonFrameProps): JSX.Element {
  const { game, mode, step, steps, action } = props;
  const [flow, { settings }] = [useFlow(), useLibrary()];
  const title = t("lesson.titleOf", { mode: mode.name });

  useLayoutEffect(() => {
    if (!action) settings.notePlayed(mode);
  }, [!action]);

  function play(): void {
    const { options } = mode;
    // The game takes the lesson's place in the history, so that Back does not return here.
    replaceAddress(`#/${GAMES[game].slot(options)}`);
    flow.play(options);
  }

  const actions = (
    <>
      <Button
        tone={action?.isOptional ? undefined : "primary"}
        icon={action ? undefined : Play}
        turn={step}
        stepwise
        disabled={action?.disabled}
        onClick={action?.run ?? play}
      >
        {action?.label ?? t("lesson.play")}
      </Button>
      {props.aside}
    </>
  );
  return (
    <TableLayout
      {...{ game, title, actions }}
      class={`lesson ${props.class ?? ""}`}
      readings={<b aria-hidden="true">{title}</b>}
      corner={
        <Button tone="quiet" onClick={play}>
          {t("lesson.skip")}
        </Button>
      }
      above={
        <>
          <Dashes
            done={step + 1}
            total={steps}
            label={t("lesson.step", { n: step + 1, total: steps })}
          />
          {props.above}
        </>
      }
      status={props.status}
    >
      {props.children}
    </TableLayout>
  );
}
