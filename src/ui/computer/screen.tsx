import "../set/rival.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Cue } from "../../platform/feedback.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import { COMPUTER_SEAT, type ComputerOptions, PLAYER_SEAT } from "../../play/contest/options.ts";
import type { Move } from "../../play/game/events.ts";
import { mostFinds } from "../../play/set/match.ts";
import { ContestResult } from "../contest/result.tsx";
import { ContestRules } from "../help/contest.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Dashes } from "../kit/dashes.tsx";
import { SetBoard } from "../set/board.tsx";
import { Shelf } from "../set/shelf.tsx";
import { after, LINGER_MS } from "../set/use-lingering.ts";
import { Frame } from "../table/frame.tsx";
import { PauseButton } from "../table/pause.tsx";
import { pickName } from "../words/set.ts";
import { LockOut } from "./lock-out.tsx";
import { Scores } from "./scores.tsx";
import { lastPickOf, Status, spokenStatus } from "./status.tsx";

export function ComputerScreen({
  session,
}: {
  session: ContestSession<ComputerOptions>;
}): JSX.Element {
  const { game, view, result } = useAfterFrame(session.state);
  const { options } = session;
  const { finders } = view;
  // A tap on a face brings back that side's last pick, until the next move.
  const [recall, setRecall] = useState<{ seat: number; revision: number }>();
  const recalled = recall?.revision === game.revision ? recall.seat : undefined;
  const isResultDue = useResultDue(session);

  return (
    <Frame
      session={session}
      class="computer"
      readings={
        <Scores
          {...{ options, view }}
          onRecall={(seat) => setRecall({ seat, revision: game.revision })}
        />
      }
      progress={
        <Dashes
          done={finders.length}
          rivals={finders.filter((seat) => seat === COMPUTER_SEAT).length}
          total={mostFinds(view)}
          label={t("set.progress", { pick: pickName(view.mode) })}
        />
      }
      status={<Status {...{ options, view, recalled }} />}
      spoken={recalled === undefined ? spokenStatus(options, view, !!result) : undefined}
      actions={<PauseButton session={session} />}
      rules={<ContestRules options={options} />}
      result={isResultDue && <ContestResult session={session} />}
      cueFor={cueFor}
    >
      <Board session={session} />
    </Frame>
  );
}

function Board({ session }: { session: ContestSession<ComputerOptions> }): JSX.Element {
  const { view } = session.state.value;
  const cards = lastPickOf(view, COMPUTER_SEAT);
  const isLatest = view.finders.at(-1) === COMPUTER_SEAT;
  return (
    <SetBoard session={session} Shelf={Shelf} rival={cards && { cards, isLatest }}>
      <LockOut session={session} until={itemAt(view.seats, PLAYER_SEAT).lockedUntil} />
    </SetBoard>
  );
}

/** When the computer's pick ends the game, the Result waits until that pick has been seen. */
function useResultDue(session: ContestSession<ComputerOptions>): boolean {
  const { view, result } = session.state.peek();
  const [isSeen, setSeen] = useState(!!result);
  const lingers = !!result?.finished && view.finders.at(-1) === COMPUTER_SEAT;
  useLayoutEffect(() => (lingers ? after(LINGER_MS, () => setSeen(true)) : undefined), [lingers]);
  return isSeen || !lingers;
}

function cueFor(move: Move | undefined): Cue {
  if (!move) return "tap";
  if (move.seat === COMPUTER_SEAT) return "rival";
  return move.type === "pick" ? "good" : "bad";
}
