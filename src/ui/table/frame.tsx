import { EllipsisVertical, Play } from "@lucide/icons";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Cue } from "../../platform/feedback.ts";
import type { GiveUp } from "../../play/game/events.ts";
import { isGuiding } from "../../play/game/played.ts";
import type { Session } from "../../play/game/session.ts";
import type { AnyKind } from "../../play/games/list.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { useCount } from "../kit/use-count.ts";
import { useFlow } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { UpdateButton } from "../page/update-button.tsx";
import { gameName } from "../words/names.ts";
import { useCues } from "./cues.ts";
import { tablesDrawn } from "./in-view.ts";
import { TableLayout } from "./layout.tsx";
import { TableNotices } from "./notices.tsx";
import { awaitsStart, PauseCover } from "./pause.tsx";
import { useVenue } from "./venue.ts";

const Menu = onDemand(async () => (await import("./menu.tsx")).Menu);
const ChallengerBars = onDemand(async () => (await import("./challengers.tsx")).ChallengerBars);

interface FrameProps<K extends AnyKind> {
  session: Session<K>;
  class?: string;
  readings: ComponentChildren;
  progress?: ComponentChildren;
  /** The mode's rule, while it lies open. */
  rule?: ComponentChildren;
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
  cueFor(move: K["move"] | GiveUp | undefined): Cue;
  children: ComponentChildren;
}

/** What both games have around their cards. */
export function Frame<K extends AnyKind>(props: FrameProps<K>): JSX.Element {
  const { session } = props;
  const { game, result } = useAfterFrame(session.state);
  const [menuOpen, setMenuOpen] = useState(false);
  const flow = useFlow();
  const venue = useVenue();
  const paused = session.paused.value;
  const isFollowing = !venue && flow.isFollowing.value;
  const pausedStatus = t(awaitsStart(session) ? "race.waiting" : "table.pausedStatus");
  const ownStatus = paused ? pausedStatus : props.status;
  const status = isFollowing ? t("table.following") : ownStatus;
  useFetchAhead(Menu);
  // A signal, or the clock's starting would draw the screen a second time.
  const isStopped = useComputed(
    () => (!session.state.value.result && !session.isRunning.value) || undefined,
  );
  useCount(tablesDrawn);

  return (
    <TableLayout
      game={game.options.game}
      class={props.class}
      title={gameName(game.options)}
      readings={props.readings}
      corner={
        venue?.corner ??
        (isGuiding(game) ? (
          <Button tone="quiet" onClick={() => flow.endGuide()}>
            {t("lesson.skip")}
          </Button>
        ) : (
          <>
            <UpdateButton />
            <IconButton
              icon={EllipsisVertical}
              label={t("table.menu")}
              onClick={() => setMenuOpen(true)}
            />
          </>
        ))
      }
      above={
        <>
          {venue?.above}
          {props.progress}
          {props.rule}
          {!result && !venue && <TableNotices />}
          {game.races && <ChallengerBars session={session} />}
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
      isStopped={isStopped}
      actions={
        isFollowing ? (
          <Button tone="primary" icon={Play} onClick={() => flow.playHere()}>
            {t("table.playHere")}
          </Button>
        ) : (
          props.actions
        )
      }
      dialogs={
        result
          ? !venue && props.result
          : menuOpen && (
              <Menu session={session} rules={props.rules} onClose={() => setMenuOpen(false)} />
            )
      }
    >
      {paused ? <PauseCover session={session} /> : props.children}
      {!paused && <Cues session={session} cueFor={props.cueFor} />}
    </TableLayout>
  );
}

/** Drawn with the cards, so that a covered game starts no audio. */
function Cues<K extends AnyKind>({
  session,
  cueFor,
}: Pick<FrameProps<K>, "session" | "cueFor">): null {
  useCues(session, cueFor);
  return null;
}
