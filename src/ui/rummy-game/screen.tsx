import { Flag } from "@lucide/icons";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Cue } from "../../platform/feedback.ts";
import type { Move } from "../../play/game/events.ts";
import type { Refusal } from "../../play/game/match.ts";
import { isGuiding } from "../../play/game/played.ts";
import {
  asDecided,
  discardsLeft,
  hasMissedPar,
  playTowardPar,
  tryAgain,
} from "../../play/rummy/foresight.ts";
import { asksForRoll, teachingAt } from "../../play/rummy/guide.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import type { RummyScreenMove } from "../../play/rummy/moves.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button } from "../kit/button.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { LastChance, LookAgain } from "../rummy/questions.tsx";
import { Rolls } from "../rummy/rolls.tsx";
import { useRounds } from "../rummy/use-rounds.ts";
import { Frame } from "../table/frame.tsx";
import { useModeRule } from "../table/mode-rule.tsx";
import { PauseButton } from "../table/pause.tsx";
import { useVenue } from "../table/venue.ts";
import { missedPar, newCards, refusalReason } from "../words/rummy.ts";
import { Actions } from "./actions.tsx";
import { Board } from "./board.tsx";
import { isClose, Readings } from "./readings.tsx";
import { RummyRule } from "./rule.tsx";
import { RummyStatus } from "./status.tsx";
import { useHint } from "./use-hint.ts";

const Result = onDemand(async () => (await import("./summary.tsx")).RummyResult);
const Rules = onDemand(async () => (await import("../help/rummy.tsx")).RummyRules);

const CUES: Partial<Record<string, Cue>> = {
  meld: "good",
  melds: "good",
  kinds: "good",
  take: "deal",
  roll: "roll",
  missedPar: "bad",
};

export function RummyScreen({ session }: { session: RummySession }): JSX.Element {
  const { game, view, result } = useAfterFrame(session.state);
  useFetchAhead(Result, Rules);
  const { settings } = useLibrary();
  const { mode } = view.options;
  const isForesight = mode === "foresight";
  const rule = useModeRule(session, mode && <RummyRule mode={mode} />);
  const { value: foreseen, error } = useRounds(session);
  const par = foreseen?.length;
  const rounds = useMemo(() => foreseen && asDecided(foreseen, view), [foreseen, view]);
  const discards = foreseen && discardsLeft(foreseen, view.round);
  const hasMissed = par !== undefined && hasMissedPar(view, par);
  const [refused, setRefused] = useState<{ at: unknown; refusal: Refusal }>();
  const [question, setQuestion] = useState<"lookAgain" | "lastChance">();
  const askedInRound = useRef<string>(undefined);
  const hint = useHint(session, par);
  const flow = useFlow();
  const venue = useVenue();
  const isRaceWaiting = !!result && !!game.guide?.returnTo && !game.guide.isOver;
  const isGuided = isGuiding(game);
  const teaching = useMemo(() => (isGuided ? teachingAt(game) : undefined), [isGuided, game.log]);

  function play(move: RummyScreenMove): void {
    setQuestion(undefined);
    const refusal = par ? playTowardPar(session, move, par) : session.play(move);
    if (refusal) setRefused({ at: session.changes.peek(), refusal });
  }

  function roll(): void {
    setQuestion(undefined);
    play({ type: view.stockSize > 0 ? "roll" : "playOut" });
  }

  function reachForRoll(): void {
    const round = `${view.tries} ${view.round}`;
    const hasRunsOut = view.phase === "meld" && view.unmelded === 0 && !view.canGoOut;
    const shouldAsk =
      hasRunsOut && askedInRound.current !== round && !settings.current.peek().rollUnasked;
    if (view.stockSize === 0 && view.canMeld) setQuestion("lastChance");
    else if (shouldAsk) setQuestion("lookAgain");
    else roll();
    if (shouldAsk) askedInRound.current = round;
  }

  function askHint(): void {
    setRefused(undefined);
    hint.next();
  }

  if (refused && refused.at !== session.changes.value) setRefused(undefined);
  const canRoll =
    view.phase !== "take" && (!isForesight || (par !== undefined && view.round < par));
  const setback = hasMissed ? missedPar(view) : !!error && t("foresight.failed");
  const urgent =
    (refused ? refusalReason(refused.refusal, view) : hint.text) ?? (setback || undefined);
  const looks = [
    "rummy",
    mode && "ruled",
    isClose(view) && !hasMissed && !isGuided && "close",
    isGuided && "taught",
    isGuided && (teaching ? asksForRoll(teaching) : view.phase === "roll") && "to-roll",
  ];
  const insteadOfActions = isRaceWaiting ? (
    <Button tone="primary" icon={Flag} onClick={() => flow.endGuide()}>
      {t("guide.toRace")}
    </Button>
  ) : (
    session.paused.value && <PauseButton session={session} />
  );
  const close = (): void => setQuestion(undefined);
  return (
    <Frame
      session={session}
      class={looks.filter(Boolean).join(" ")}
      readings={<Readings session={session} rounds={rounds} />}
      progress={
        mode && (
          <>
            {rule.panel}
            {isForesight && (
              <Rolls rounds={session.paused.value ? [] : (rounds ?? [])} round={view.round} />
            )}
            <div class="rule-corner">{rule.button}</div>
          </>
        )
      }
      actions={
        insteadOfActions || (
          <Actions
            session={session}
            discards={discards}
            hintStage={hint.stage}
            onMove={play}
            onHint={venue ? undefined : askHint}
            onRoll={canRoll ? reachForRoll : undefined}
            onRetry={hasMissed ? () => tryAgain(session) : undefined}
          />
        )
      }
      rules={<Rules options={view.options} />}
      result={!isRaceWaiting && <Result session={session} />}
      status={<RummyStatus {...{ session, urgent, discards, teaching }} />}
      spoken={game.log.at(-1)?.type === "roll" && !urgent ? newCards(view) : undefined}
      isWarning={!!refused || (hasMissed && !hint.text)}
      cueFor={(move) => cueFor(session, move)}
    >
      <Board
        session={session}
        pointed={hint.cards ?? teaching?.cards}
        coming={rounds}
        onRefuse={(refusal) => setRefused({ at: session.changes.peek(), refusal })}
      />
      {question === "lookAgain" && <LookAgain onRoll={roll} onClose={close} />}
      {question === "lastChance" && (
        <LastChance
          view={view}
          onLayKinds={() => play({ type: "kinds" })}
          onRoll={roll}
          onClose={close}
        />
      )}
    </Frame>
  );
}

function cueFor(session: RummySession, move: Move | undefined): Cue {
  const cameCloser = move?.type === "roll" || move?.type === "take";
  return cameCloser && isClose(session.state.peek().view)
    ? "good"
    : ((move && CUES[move.type]) ?? "tap");
}
