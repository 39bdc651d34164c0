import "./frame.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goHome, navigate } from "../../platform/history.ts";
import { makeAddress } from "../../play/address.ts";
import type { Session } from "../../play/session.ts";
import type { Slot } from "../../play/storage/slot.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Main } from "../controls/main.tsx";
import { useLibrary } from "../library.ts";
import { later } from "../parts.ts";
import { common } from "../words/common.ts";
import { game, gameName } from "../words/game.ts";
import { openGame } from "./open.ts";

const Cues = later.whenLoaded("Cues");
const UpdateButton = later.whenLoaded("UpdateButton");
const Notices = later.lazy("Notices");
const Menu = later.lazy("Menu");
const ResultDialog = later.lazy("ResultDialog");
const GhostBar = later.lazy("GhostBar");

export interface GameProps {
  slot: Slot;
  session: Session;
}

interface FrameProps extends GameProps {
  readings: ComponentChildren;
  /** Shown until the game ends. */
  status: string;
  /** Said after the status by a screen reader, for what others can see on the cards. */
  spoken?: string;
  isWarning?: boolean;
  /** Whether a clock is running that the player races against. */
  running?: boolean;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** What both games have around their cards. */
export function Frame(props: FrameProps): JSX.Element {
  const { slot, session } = props;
  const { save, result } = session.state.value;
  const [menuOpen, setMenuOpen] = useState(false);
  const [resultOpen, setResultOpen] = useState(true);
  const library = useLibrary();
  const { settings } = library;
  const lessonSeen = `${session.options.game}LessonSeen` as const;
  useEffect(() => {
    if (result?.finished && !settings.current.peek()[lessonSeen])
      settings.change({ [lessonSeen]: true });
  }, [result]);
  const title = gameName(session.options);

  /** A daily game keeps its slot for good, so the next game is an ordinary one. */
  function playAgain(seed?: string): void {
    const { options, day } = session;
    if (!day) slot.deal(options, seed);
    else if (seed) navigate(makeAddress({ options, seed }));
    else openGame(library, options);
  }

  return (
    <Main title={title}>
      <div class="frame" data-game={session.options.game}>
        <header>
          <h1 class="spoken">{title}</h1>
          <IconButton icon="back" label={common.home} onClick={goHome} />
          <div class="readings">{props.readings}</div>
          <UpdateButton />
          {!settings.current.value[lessonSeen] && (
            <a class="offer" href={`#/learn/${session.options.game}`}>
              <span class="badge">{game.learn}</span>
            </a>
          )}
          <IconButton icon="menu" label={game.menu} onClick={() => setMenuOpen(true)} />
        </header>
        <div class="notices">
          {(slot.unsaved.value || slot.trouble.value) && <Notices slots={[slot]} />}
          {save.race && <GhostBar session={session} running={!!props.running} />}
        </div>
        <p class="status" role="status" data-warning={props.isWarning || undefined}>
          {/* A new element for each move, so that the same words twice are announced twice. */}
          <span key={save.revision}>
            {result ? game.over : props.status}
            {props.spoken && <span class="spoken"> {props.spoken}</span>}
          </span>
        </p>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a long press from opening a menu */}
        <div class="board" onContextMenu={(event) => event.preventDefault()}>
          {props.children}
        </div>
        {result ? (
          <div class="actions">
            <Button onClick={() => setResultOpen(true)}>{game.result}</Button>
            <Button tone="primary" onClick={() => playAgain()}>
              {game.newGame}
            </Button>
          </div>
        ) : (
          <div class="actions playing">{props.actions}</div>
        )}
      </div>
      <Cues session={session} />
      {menuOpen && <Menu slot={slot} session={session} onClose={() => setMenuOpen(false)} />}
      {result && resultOpen && (
        <ResultDialog
          slot={slot}
          save={save}
          result={result}
          onPlayAgain={playAgain}
          onClose={() => setResultOpen(false)}
        />
      )}
    </Main>
  );
}
