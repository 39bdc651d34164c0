import "./screen.css";
import { Pause, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import type { TogetherOptions } from "../../play/contest/options.ts";
import { Remaining } from "../contest/remaining.tsx";
import { ContestResult } from "../contest/result.tsx";
import { ContestRules } from "../help/contest.tsx";
import { Button } from "../kit/button.tsx";
import { SetBoard } from "../set/board.tsx";
import { Shelf } from "../set/shelf.tsx";
import { Frame } from "../table/frame.tsx";
import { newCards } from "../words/set.ts";
import { togetherStatus } from "../words/together.ts";
import { cueFor, useWarnings } from "./cues.ts";
import { Seats } from "./seats.tsx";

/** Set for people round one device. */
export function TogetherScreen({
  session,
}: {
  session: ContestSession<TogetherOptions>;
}): JSX.Element {
  const { options } = session;
  const { view, result } = session.state.value;
  const { claim, latest } = view;
  const paused = session.paused.value;
  useWarnings(session, claim);

  return (
    <Frame
      {...{ session, cueFor }}
      class="together"
      readings={<Remaining view={view} />}
      status={togetherStatus(options, view)}
      isWarning={latest?.type === "miss" || latest?.type === "timeOut"}
      spoken={!result && latest?.type === "pick" ? newCards(view) : undefined}
      actions={
        <>
          <Seats {...{ session, options }} />
          <Button
            tone={paused ? "primary" : "quiet"}
            icon={paused ? Play : Pause}
            label={t(paused ? "table.resume" : "table.pause")}
            turn={Number(paused)}
            onClick={() => session.pause(!paused)}
          />
        </>
      }
      rules={<ContestRules options={options} />}
      result={<ContestResult session={session} />}
    >
      <div class="claim" data-seat={claim?.seat}>
        <SetBoard session={session} Shelf={Shelf} />
      </div>
    </Frame>
  );
}
