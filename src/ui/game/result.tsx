import "./result.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { goHome, navigate } from "../../platform/history.ts";
import { askForPersistence, persistence } from "../../platform/persistence.ts";
import { type Result, standingOf } from "../../play/results.ts";
import type { Slot } from "../../play/storage/slot.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useAsync } from "../controls/use-async.ts";
import { useLibrary } from "../library.ts";
import { Par } from "../rummy/par.tsx";
import { common } from "../words/common.ts";
import { fullScore, game, score, result as words } from "../words/game.ts";
import { Confetti } from "./confetti.tsx";
import { DealCode } from "./deal-code.tsx";
import { EarlierGame } from "./earlier.tsx";

interface ResultProps {
  slot: Slot;
  result: Result;
  onPlayAgain(): void;
  onClose(): void;
}

export function ResultDialog({ slot, result, onPlayAgain, onClose }: ResultProps): JSX.Element {
  const library = useLibrary();
  const { options, seed } = result;
  const { value: standing } = useAsync(
    async () => standingOf(result, await library.results()),
    [result.id],
  );
  useEffect(() => {
    // A first result is the first thing that a player would be sorry to lose.
    if (result.finished && persistence.peek() === "not-granted") void askForPersistence();
  }, []);
  const verdict = standing?.isRecord ? words.record : words.finished;
  return (
    <Dialog title={game.result} centered onClose={onClose}>
      <div class="score" data-finished={result.finished || undefined}>
        {result.finished && <Confetti />}
        {result.finished && <p class="verdict">{verdict}</p>}
        <p class="headline">{result.finished ? score(result) : words.givenUp}</p>
        <p class="muted">{words.details(result)}</p>
        {options.game === "rummy" && <Par ranks={options.ranks} seed={seed} />}
      </div>
      <div>
        <p class="fact">
          {words.best(result.options)}{" "}
          <b>{standing && (standing.best ? fullScore(standing.best) : words.noBest)}</b>
        </p>
        <DealCode deal={result} />
      </div>
      {result.finished && (result.assisted || standing?.isRepeat) && (
        <small class="muted">{result.assisted ? words.assisted : words.repeat}</small>
      )}
      <EarlierGame slot={slot} />
      <div class="row">
        <Button onClick={() => navigate(`#/review/${result.id}`)}>{words.review}</Button>
        <Button onClick={() => slot.deal(options, seed)}>{words.sameDeal}</Button>
      </div>
      <div class="row">
        <Button onClick={goHome}>{common.home}</Button>
        <Button tone="primary" onClick={onPlayAgain}>
          {game.newGame}
        </Button>
      </div>
    </Dialog>
  );
}
