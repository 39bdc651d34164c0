import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { DrillResult } from "../../play/drills.ts";
import { FORMAT_VERSION } from "../../play/format.ts";
import { newId } from "../../play/session.ts";
import { DRILL } from "../../play/storage/keys.ts";
import { Syncer } from "../../play/storage/syncer.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useLibrary } from "../library.ts";
import { game } from "../words/game.ts";
import { train as words } from "../words/train.ts";

interface DrillResultProps {
  score: Pick<DrillResult, "drill" | "correct" | "errors">;
  onAgain(): void;
  onDone(): void;
}

/** Shows a round's score, and stores it. */
export function DrillResultDialog({ score, onAgain, onDone }: DrillResultProps): JSX.Element {
  const { store } = useLibrary();
  const round = useMemo(
    (): DrillResult => ({ version: FORMAT_VERSION, id: newId(), endedAt: Date.now(), ...score }),
    [],
  );
  const saving = useMemo(
    () => new Syncer(() => store.transact(async (tx) => tx.set(DRILL + round.id, round))),
    [],
  );
  useEffect(() => void saving.run(), []);

  return (
    <Dialog title={game.result} centered onClose={onDone}>
      <div class="score" data-finished>
        <p class="headline">{words.score(round.correct)}</p>
        <p class="muted">{words.detail(round)}</p>
      </div>
      {saving.failing.value && (
        <p class="warning" role="alert">
          {words.unsaved}
        </p>
      )}
      <div class="row">
        <Button onClick={onDone}>{words.done}</Button>
        <Button tone="primary" onClick={onAgain}>
          {words.again}
        </Button>
      </div>
    </Dialog>
  );
}
