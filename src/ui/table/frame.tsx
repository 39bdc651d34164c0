import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Cue } from "../../platform/feedback.ts";
import type { Move } from "../../play/game/log.ts";
import type { Session } from "../../play/game/session.ts";
import { IconButton } from "../kit/button.tsx";
import { useCount } from "../kit/use-count.ts";
import { GhostBars } from "../race/ghost.tsx";
import { useFlow } from "../shell/context.ts";
import { UpdateButton } from "../shell/update-button.tsx";
import { gameName } from "../words/games.ts";
import { useCues } from "./cues.ts";
import { tablesDrawn } from "./in-view.ts";
import { TableLayout } from "./layout.tsx";
import { Menu } from "./menu.tsx";
import { TableNotices } from "./notices.tsx";
import { awaitsStart, PauseCover } from "./pause.tsx";

interface FrameProps {
  session: Session;
  class?: string;
  readings: ComponentChildren;
  progress?: ComponentChildren;
  /** Shown until the game ends. */
  status: ComponentChildren;
  /** Said after the status by a screen reader, for what others can see on the cards. */
  spoken?: string;
  isWarning?: boolean;
  actions: ComponentChildren;
  /** What How to play shows. */
  rules: ComponentChildren;
  /** Shown once the game has ended. */
  result: ComponentChildren;
  /** The cue for a move, or for a change of the selection if there is no move. */
  cueFor(move: Move | undefined): Cue;
  children: ComponentChildren;
}

/** What both games have around their cards. */
export function Frame(props: FrameProps): JSX.Element {
  const { session } = props;
  const { game, result } = session.state.value;
  const [menuOpen, setMenuOpen] = useState(false);
  const flow = useFlow();
  const paused = session.paused.value;
  const pausedStatus = t(awaitsStart(session) ? "race.waiting" : "table.pausedStatus");
  const status = paused ? pausedStatus : props.status;
  useCount(tablesDrawn);
  useCues(session, props.cueFor);

  return (
    <TableLayout
      game={game.options.game}
      class={props.class}
      title={gameName(game.options)}
      readings={props.readings}
      corner={
        <>
          <UpdateButton />
          <IconButton icon="menu" label={t("table.menu")} onClick={() => setMenuOpen(true)} />
        </>
      }
      above={
        <>
          {props.progress}
          {!result && <TableNotices />}
          <GhostBars session={session} />
        </>
      }
      status={
        // A new element for each move, so that the same words twice are announced twice.
        <div key={game.revision}>
          {result ? t("table.over") : status}
          {props.spoken && !paused && <span class="spoken"> {props.spoken}</span>}
        </div>
      }
      isWarning={props.isWarning && !paused}
      isStopped={!result && !flow.isRunning.value}
      actions={props.actions}
      dialogs={
        result
          ? props.result
          : menuOpen && (
              <Menu session={session} rules={props.rules} onClose={() => setMenuOpen(false)} />
            )
      }
    >
      {paused ? <PauseCover session={session} /> : props.children}
    </TableLayout>
  );
}
