import "./guided.css";
import { Lightbulb } from "@lucide/icons";
import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isGuiding } from "../../play/game/played.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";
import { GUIDED_FINDS } from "../../play/set/guide.ts";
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
import { useVenue } from "../table/venue.ts";
import { newCards, pickName, taskOf } from "../words/set.ts";
import { Readings, wasPenalised } from "./readings.tsx";

const Status = onDemand(async () => (await import("./status.tsx")).Status);
const Guide = onDemand(async () => (await import("./status.tsx")).Guide);
const GuideActions = onDemand(async () => (await import("./status.tsx")).GuideActions);
const ShowOne = onDemand(async () => (await import("./status.tsx")).ShowOne);
const Result = onDemand(async () => (await import("./summary.tsx")).SetResult);
const Rules = onDemand(async () => (await import("../help/set-game.tsx")).SetGameRules);

/** After so many wrong picks with no find, Hint offers a whole pick. */
const STUCK_AFTER = 3;

/** All but the session are what a mode adds to Classic's screen. */
interface SetProps extends Pick<ComponentProps<typeof SetBoard>, "Shelf"> {
  session: SetSession;
  rule?: ComponentChildren;
  actions?: ComponentChildren;
  /** Wrong picks since the last find that the mode does not count as misses. */
  slips?: number;
}

export function SetScreen({ session, Shelf, rule, actions, slips = 0 }: SetProps): JSX.Element {
  const { game, view, result } = useAfterFrame(session.state);
  useEffect(() => afterFirstScreen(Status.fetchCode), []);
  useFetchAhead(Result, Rules, ShowOne);
  const wrong = useWrongPick(session);
  const isGuided = isGuiding(game);
  const venue = useVenue();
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
  // Someone who skips the guide is told, until their next move, what its end would have said.
  const skippedAt = useRef<number>(undefined);
  if (isGuided && view.found.length < GUIDED_FINDS) skippedAt.current = game.log.length;
  const untimed = skippedAt.current === game.log.length && t("guide.set.untimed");
  const status =
    isAsDealt || untimed ? (
      sentences(taskOf(view), untimed)
    ) : (
      <Status session={session} wrong={wrong} />
    );
  const guide = isGuided && (
    <>
      <b>{t("guide.set.ask", { finds: view.found.length })}</b> <Guide session={session} />
    </>
  );

  const isStuck = view.missesInARow + slips >= STUCK_AFTER;
  const hint = isStuck ? (
    <ShowOne session={session} isStuck />
  ) : (
    <Button
      icon={Lightbulb}
      stepwise
      disabled={session.paused.value || !hasMoreHints(view)}
      onClick={() => takeHint(session)}
    >
      {t("table.hint")}
    </Button>
  );
  const ownActions = venue ? (
    actions
  ) : (
    <>
      <PauseButton session={session} />
      {hint}
      {actions}
    </>
  );
  const dashes = (
    <Dashes
      done={view.found.length}
      total={isGuided ? GUIDED_FINDS : mostFinds(view)}
      label={t("set.progress", { pick: pickName(view.mode) })}
    />
  );
  return (
    <Frame
      session={session}
      class={isGuided ? "guided-set" : Shelf && "shelved"}
      actions={
        isGuided && !session.paused.value ? (
          <GuideActions session={session} isStuck={isStuck} />
        ) : (
          ownActions
        )
      }
      rules={<Rules options={game.options} />}
      readings={isGuided ? dashes : <Readings session={session} />}
      progress={!isGuided && !venue && dashes}
      rule={rule}
      result={<Result session={session} />}
      status={guide || status}
      spoken={result || wrong ? undefined : news}
      cueFor={(move) => cueFor(session, move)}
    >
      {board}
    </Frame>
  );
}
