import "./screen.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isBeforeRuns, puzzleOf } from "../../play/learn/chapters.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { isComplete, type Spread, spreadOf } from "../../play/rummy/plan.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { useRounds } from "../rummy/use-rounds.ts";
import { RummyScreen } from "../rummy-game/screen.tsx";
import { dealCaption } from "../table/caption.ts";
import { Frame } from "../table/frame.tsx";
import { TableLayout } from "../table/layout.tsx";
import { useModeRule } from "../table/mode-rule.tsx";
import { PauseButton } from "../table/pause.tsx";
import { Scoreboard } from "../table/scoreboard.tsx";
import { puzzleCaption } from "../words/chapters.ts";
import { Actions } from "./actions.tsx";
import { Dice } from "./dice.tsx";
import { Grid } from "./grid.tsx";
import { Rule } from "./rule.tsx";
import { headlineOf, loneCardsOf, statusOf } from "./status.ts";
import { usePlanner } from "./use-planner.ts";

const Result = onDemand(async () => (await import("../rummy-game/summary.tsx")).RummyResult);
const Rules = onDemand(async () => (await import("../help/rummy.tsx")).RummyRules);

/** The one board, or Rummy's table for a deal whose cards come round again. */
export function ForesightScreen({ session }: { session: RummySession }): JSX.Element {
  const { seed } = session.state.peek().game;
  // Its Result covers the table, and need not wait for the rounds.
  const hadEnded = useMemo(() => !!session.state.peek().result, []);
  const { value: rounds, error } = useRounds(session);
  const spread = useMemo(() => rounds && spreadOf(seed, rounds), [rounds]);
  if (spread && !hadEnded) return <PlanScreen {...{ session, spread }} />;
  if (rounds || error || hadEnded) return <RummyScreen session={session} />;
  return (
    <TableLayout game="rummy" title={t("mode.foresight.name")} readings={null} status="…">
      {null}
    </TableLayout>
  );
}

function PlanScreen({ session, spread }: { session: RummySession; spread: Spread }): JSX.Element {
  useFetchAhead(Result, Rules);
  const { game, view } = session.state.value;
  const planner = usePlanner(session, spread);
  const puzzle = puzzleOf(game);
  const hasRuns = !puzzle || !isBeforeRuns(puzzle);
  const rule = useModeRule(session, <Rule {...{ spread, hasRuns }} />);
  const status = statusOf(planner, puzzle);
  const caption = facts(
    (puzzle ? puzzleCaption(puzzle) : dealCaption(game)) ?? t("mode.foresight.name"),
    view.tries > 1 && t("foresight.try", { n: view.tries }),
  );
  return (
    <Frame
      session={session}
      class="foresight"
      readings={
        <Scoreboard
          start={null}
          figure={
            session.paused.value
              ? t("foresight.goal", { par: spread.rounds.length })
              : headlineOf(planner)
          }
          caption={caption}
          isGood={isComplete(spread, planner.plan)}
          end={null}
        />
      }
      progress={rule.panel}
      status={status.text}
      spoken={loneCardsOf(planner)}
      isWarning={status.isWarning}
      actions={
        session.paused.value ? (
          <PauseButton session={session} />
        ) : (
          <Actions planner={planner}>{rule.button}</Actions>
        )
      }
      rules={<Rules options={view.options} />}
      result={<Result session={session} />}
      cueFor={(move) => (move?.type === "missedPar" ? "bad" : "tap")}
    >
      <div class="plan" dir="ltr">
        <Dice planner={planner} />
        <Grid planner={planner} />
      </div>
    </Frame>
  );
}
