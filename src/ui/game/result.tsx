import "./result.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goHome, navigate } from "../../platform/history.ts";
import { askForPersistence, persistence } from "../../platform/persistence.ts";
import { ask } from "../../platform/worker/ask.ts";
import { type Result, standingOf } from "../../play/results.ts";
import type { Save } from "../../play/save.ts";
import type { Slot } from "../../play/storage/slot.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useAsync } from "../controls/use-async.ts";
import { useLibrary } from "../library.ts";
import { RaceResult } from "../race/ghost.tsx";
import { ShareDialog } from "../race/share.tsx";
import { Par } from "../rummy/par.tsx";
import { common } from "../words/common.ts";
import { daily } from "../words/daily.ts";
import { game } from "../words/game.ts";
import { sharing } from "../words/race.ts";
import { fullScore, score, result as words } from "../words/result.ts";
import { Confetti } from "./confetti.tsx";
import { DealCode } from "./deal-code.tsx";
import { EarlierGame } from "./earlier.tsx";

interface ResultProps {
  slot: Slot;
  save: Save;
  result: Result;
  onPlayAgain(seed?: string): void;
  onClose(): void;
}

export function ResultDialog({
  slot,
  save,
  result,
  onPlayAgain,
  onClose,
}: ResultProps): JSX.Element {
  const library = useLibrary();
  const { options, seed } = result;
  const { value: standing, error } = useAsync(
    async () => standingOf(result, await library.results()),
    [result.id],
  );
  useEffect(() => {
    // A first result is the first thing that a player would be sorry to lose.
    if (result.finished && persistence.peek() === "not-granted") void askForPersistence();
    // Done now, so that the statistics are up to date when they are next opened.
    slot
      .sync()
      .then(() => ask("study"))
      .catch(() => undefined);
  }, []);
  const [isSharing, setSharing] = useState(false);
  if (isSharing)
    return <ShareDialog save={save} result={result} onClose={() => setSharing(false)} />;

  const best = standing?.best ? fullScore(standing.best) : words.noBest;
  const verdict = standing?.isRecord ? words.record : words.finished;
  return (
    <Dialog title={game.result} centered onClose={onClose}>
      <div class="stack outcome">
        <div class="score" data-finished={result.finished || undefined}>
          {result.finished && <Confetti />}
          {result.finished && <p class="verdict">{verdict}</p>}
          <p class="headline">{result.finished ? score(result) : words.givenUp}</p>
          <p class="muted">{words.details(result)}</p>
          {options.game === "rummy" && <Par ranks={options.ranks} seed={seed} />}
        </div>
        <div class="stack">
          <RaceResult save={save} result={result} />
          <div>
            {result.day && (
              <p class="muted">{daily.ofDay(result.day, result.origin === "madeUp")}</p>
            )}
            <p class="fact">
              {words.best(result.options)} <b>{error ? words.unknownBest : standing && best}</b>
            </p>
            <DealCode deal={result} />
          </div>
          {result.finished && (result.assisted || standing?.isRepeat) && (
            <small class="muted">{result.assisted ? words.assisted : words.repeat}</small>
          )}
          <EarlierGame slot={slot} />
          <div class="row tight">
            <Button onClick={() => navigate(`#/review/${result.id}`)}>{words.review}</Button>
            <Button onClick={() => onPlayAgain(seed)}>{words.sameDeal}</Button>
            <Button onClick={() => setSharing(true)}>{sharing.share}</Button>
          </div>
          <div class="row">
            <Button onClick={goHome}>{common.home}</Button>
            <Button tone="primary" onClick={() => onPlayAgain()}>
              {game.newGame}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
