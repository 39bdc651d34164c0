import "./lesson.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { range } from "../../engine/index.ts";
import { goHome, returnTo } from "../../platform/history.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Main } from "../controls/main.tsx";
import { useLibrary } from "../library.ts";
import { common } from "../words/common.ts";
import { lesson } from "../words/lessons.ts";

interface LessonFrameProps {
  game: "set" | "rummy";
  /** From 0. */
  step: number;
  steps: number;
  text: string;
  isWarning?: boolean;
  /** Left out at the end, where the one thing to do is to play. */
  action?: { label: string; disabled?: boolean; run(): void };
  /** Shown beside the action. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function LessonFrame({
  game,
  step,
  steps,
  text,
  isWarning,
  action,
  aside,
  children,
}: LessonFrameProps): JSX.Element {
  const { settings } = useLibrary();
  const title = lesson.title(common[game]);

  const markSeen = (): void => void settings.change({ [`${game}LessonSeen`]: true });

  useLayoutEffect(() => {
    if (!action) markSeen();
  }, [!action]);

  function play(): void {
    markSeen();
    const anyGame = new RegExp(`^#/(daily/)?${game}\\b`);
    returnTo(anyGame, game === "set" ? `#/set/${settings.current.peek().mode}` : "#/rummy");
  }

  return (
    <Main title={title}>
      <div class="frame lesson">
        <header>
          <IconButton icon="back" label={common.home} onClick={goHome} />
          <div class="readings">
            <h1>{title}</h1>
            <span class="steps" role="img" aria-label={lesson.step(step + 1, steps)}>
              {range(0, steps).map((i) => (
                <i key={i} data-reached={i <= step || undefined} />
              ))}
            </span>
          </div>
          <Button tone="quiet" onClick={play}>
            {lesson.skip}
          </Button>
        </header>
        <p class="status" role="status" data-warning={isWarning || undefined}>
          {text}
        </p>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a long press from opening a menu */}
        <div class="board" onContextMenu={(event) => event.preventDefault()}>
          {children}
        </div>
        <div class="actions">
          {aside}
          <Button tone="primary" disabled={action?.disabled} onClick={action?.run ?? play}>
            {action?.label ?? lesson.play}
          </Button>
        </div>
      </div>
    </Main>
  );
}
