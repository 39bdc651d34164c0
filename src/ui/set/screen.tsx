import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Session } from "../../play/game/session.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";
import { hasMoreHints, takeHint } from "../../play/set/hints.ts";
import { mostFinds, type SetView } from "../../play/set/match.ts";
import { Button } from "../kit/button.tsx";
import { Steps } from "../kit/steps.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { Frame } from "../table/frame.tsx";
import { PauseButton } from "../table/pause.tsx";
import { newCards, statusOf } from "../words/set-status.ts";
import { SetBoard } from "./board.tsx";
import { cueFor } from "./cues.ts";
import { LastPick } from "./last-pick.tsx";
import { wasPenalised } from "./penalty.tsx";
import { Readings } from "./readings.tsx";
import { useHeldPick } from "./use-held-pick.ts";

const Result = onDemand(async () => (await import("./summary.tsx")).SetResult);
const Rules = onDemand(async () => (await import("../help/set-game.tsx")).SetGameRules);

interface SetProps {
  session: Session<SetView>;
}

export function SetScreen({ session }: SetProps): JSX.Element {
  const { game, view, result } = session.state.value;
  useEffect(Result.preload, []);
  const held = useHeldPick(session);

  const news = wasPenalised(session) ? t("strict.spoken", { n: PENALTY_SECONDS }) : newCards(view);

  const actions = (
    <>
      <PauseButton session={session} />
      <Button
        icon="hint"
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
      rules={<Rules mode={view.modeName} options={game.options} />}
      readings={<Readings session={session} />}
      progress={
        <Steps done={view.found.length} total={mostFinds(view)} label={t("set.progress")} />
      }
      result={<Result session={session} />}
      status={<LastPick {...statusOf(session, held)} />}
      spoken={result || held ? undefined : news}
      cueFor={(move) => cueFor(session, move)}
    >
      <SetBoard session={session} held={held?.cards} />
    </Frame>
  );
}

function SwapButton({ session }: SetProps): JSX.Element {
  const { picks, canSwap } = session.state.value.view;
  const cards = [...session.selection.value];
  return (
    <Button
      icon="swap"
      tone={picks.length > 0 ? undefined : "primary"}
      disabled={session.paused.value || !canSwap || cards.length === 0}
      onClick={() => session.play({ type: "swap", cards })}
    >
      {t("set.swap")}
    </Button>
  );
}
