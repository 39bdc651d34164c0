import type { JSX } from "preact";
import type { RummyScreenView } from "../../play/rummy-match.ts";
import type { Move } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { lastChance as words } from "../words/dialogs.ts";

interface LastChanceProps {
  view: RummyScreenView;
  onMove(move: Move): void;
  onClose(): void;
}

export function LastChance({ view, onMove, onClose }: LastChanceProps): JSX.Element {
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.body(view.hand.length)}</p>
      {view.canLayKinds && (
        <Button tone="primary" onClick={() => onMove({ type: "kinds" })}>
          {words.layKinds}
        </Button>
      )}
      <Button onClick={() => onMove({ type: "playOut" })}>{words.playOut}</Button>
      <Button onClick={onClose}>{words.back}</Button>
    </Dialog>
  );
}
