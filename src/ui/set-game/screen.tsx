import { Lightbulb, RefreshCw } from "@lucide/icons";
import type { ComponentProps, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";
import { hasMoreHints, takeHint } from "../../play/set/hints.ts";
import { mostFinds, type SetSession } from "../../play/set/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { afterFirstScreen } from "../kit/first-screen.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { SetBoard } from "../set/board.tsx";
import { cueFor } from "../set/cues.ts";
import { useWrongPick } from "../set/use-wrong-pick.ts";
import { Frame } from "../table/frame.tsx";
import { PauseButton } from "../table/pause.tsx";
import { newCards, pickName, taskOf } from "../words/set.ts";
import { wasPenalised } from "./penalty.tsx";
import { Readings } from "./readings.tsx";

const Status = onDemand(async () => (await import("./status.tsx")).Status);
const Result = onDemand(async () => (await import("./summary.tsx")).SetResult);
const Rules = onDemand(async () => (await import("../help/set-game.tsx")).SetGameRules);

interface SetProps {
  session: SetSession;
}

export function SetScreen({
  session,
  Shelf,
}: SetProps & Pick<ComponentProps<typeof SetBoard>, "Shelf">): JSX.Element {
  const { game, view, result } = useAfterFrame(session.state);
  useEffect(() => afterFirstScreen(Status.fetchCode), []);
  useFetchAhead(Result, Rules);
  const wrong = useWrongPick(session);
  // It follows the game by itself, a frame ahead of the rest of the screen.
  const board = useMemo(
    () => <SetBoard session={session} Shelf={Shelf} wrong={wrong?.cards} />,
    [wrong?.cards],
  );

  const news = wasPenalised(session) ? t("strict.spoken", { n: PENALTY_SECONDS }) : newCards(view);

  // Until there is more to say than the task, the status line needs no code of its own.
  const isAsDealt =
    game.log.length === 0 &&
    !wrong &&
    view.picks.length > 0 &&
    view.table.length <= view.mode.tableSize;

  const actions = (
    <>
      <PauseButton session={session} />
      <Button
        icon={Lightbulb}
        stepwise
        disabled={session.paused.value || !hasMoreHints(view)}
        onClick={() => takeHint(session)}
      >
        {t("table.hint")}
      </Button>
      {view.mode.swaps && <SwapButton session={session} />}
    </>
  );
  return (
    <Frame
      {...{ session, actions }}
      rules={<Rules options={game.options} />}
      readings={<Readings session={session} />}
      progress={
        <Dashes
          done={view.found.length}
          total={mostFinds(view)}
          label={t("set.progress", { pick: pickName(view.mode) })}
        />
      }
      result={<Result session={session} />}
      status={isAsDealt ? taskOf(view) : <Status session={session} wrong={wrong} />}
      spoken={result || wrong ? undefined : news}
      cueFor={(move) => cueFor(session, move)}
    >
      {board}
    </Frame>
  );
}

function SwapButton({ session }: SetProps): JSX.Element {
  const { picks, canSwap } = useAfterFrame(session.state).view;
  const cards = useAfterFrame(session.selection);
  return (
    <Button
      icon={RefreshCw}
      tone={picks.length > 0 ? undefined : "primary"}
      disabled={session.paused.value || !canSwap || cards.length === 0}
      onClick={() => session.play({ type: "swap", cards: [...session.selection.peek()] })}
    >
      {t("set.swap")}
    </Button>
  );
}
