import { batch, effect, signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { AnySetCard } from "../../engine/index.ts";
import { stayAwake } from "../../platform/wake-lock.ts";
import { isGuiding } from "../../play/game/played.ts";
import { guidanceFor } from "../../play/set/guide.ts";
import { hintedCards } from "../../play/set/hints.ts";
import { type SetView, type TableSession, turnedUp } from "../../play/set/match.ts";
import { apartOf } from "./arrangement.ts";
import { noteBoard } from "./played-board.ts";
import { type RivalPick, Table } from "./table.tsx";
import { useEscape } from "./use-escape.ts";

interface BoardProps {
  session: TableSession;
  /** Needed for a mode that shows something above its table. Classic comes without its code. */
  Shelf?: FunctionComponent<{ view: SetView }>;
  /** A wrong pick that has been left selected. */
  wrong?: readonly number[];
  rival?: RivalPick;
  /** A valid pick that has yet to leave the table. */
  taken?: readonly number[];
  /** Cards to draw the eye to, in place of a hint's. */
  pointed?: readonly AnySetCard[];
  /** Lie over the cards. */
  children?: ComponentChildren;
}

const JUST_DEALT_MS = 100;

/** The cards of a game in play. The screen stays on while they are being looked over. */
export function SetBoard({
  session,
  Shelf,
  wrong,
  pointed,
  children,
  ...marks
}: BoardProps): JSX.Element {
  const { game, view } = session.state.value;
  const { isRunning } = session;
  useEffect(() => effect(() => (isRunning.value ? stayAwake() : undefined)), []);
  useEscape(() => session.deselect());
  const { mode, last } = view;
  const miss = last?.type === "miss" && !last.fault?.harmless ? last.cards : undefined;
  const guidance = isGuiding(game) ? guidanceFor(view) : undefined;

  /** The cards that a guide has chosen stay chosen, so any other completes a pick. */
  function tap(card: number): void {
    if (guidance?.given.includes(card)) return;
    batch(() => {
      if (guidance) session.select(guidance.given);
      session.tap(card);
    });
  }

  return (
    <div class="set-board">
      {children}
      {Shelf && <Shelf view={view} />}
      <Table
        cards={view.table}
        apart={apartOf(view)}
        selection={guidance ? signal(guidance.given) : session.selection}
        dimmed={guidance?.dimmed}
        pointed={pointed ?? hintedCards(view.hint)}
        refused={wrong ?? miss}
        judged={wrong ?? (last?.type === "hint" ? undefined : last?.cards)}
        gridFor={(board) => noteBoard(game.id, board)}
        {...marks}
        faceUp={mode.faceDown ? turnedUp(view, session.selection.value) : undefined}
        fresh={session.elapsed() < JUST_DEALT_MS && game.log.length === 0}
        onTap={tap}
      />
    </div>
  );
}
