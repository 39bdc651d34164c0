import "./result.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goHome } from "../../platform/history.ts";
import { askForPersistence, persistence } from "../../platform/persistence.ts";
import { type Result, type Standing, standingOf } from "../../play/results.ts";
import type { Slot } from "../../play/storage/slot.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useLibrary } from "../library.ts";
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
  const standing = useStanding(result);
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
      </div>
      <div>
        <p class="fact">
          {words.best(result.options)}{" "}
          <b>{standing && (standing.best ? fullScore(standing.best) : words.noBest)}</b>
        </p>
        <DealCode deal={result} />
      </div>
      {standing?.isRepeat && result.finished && <p class="muted">{words.repeat}</p>}
      <EarlierGame slot={slot} />
      <div class="row">
        <Button onClick={goHome}>{common.home}</Button>
        <Button tone="primary" onClick={onPlayAgain}>
          {game.newGame}
        </Button>
      </div>
    </Dialog>
  );
}

/** Undefined until the other results are read, and for good if they can't be. */
function useStanding(result: Result): Standing | undefined {
  const library = useLibrary();
  const [standing, setStanding] = useState<Standing>();
  useEffect(() => {
    library.results().then(
      (stored) => setStanding(standingOf(result, stored)),
      () => setStanding(undefined),
    );
  }, [result]);
  return standing;
}
