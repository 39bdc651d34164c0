import "../rummy/actions.css";
import { Lightbulb, Undo2 } from "@lucide/icons";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import type { RummyScreenMove } from "../../play/rummy/moves.ts";
import { meldMove, meldsIn, takenWith } from "../../play/rummy/selection.ts";
import { DieFace } from "../cards/die.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button } from "../kit/button.tsx";
import { useLetterKeys } from "../rummy/use-letter-keys.ts";

interface ActionsProps {
  session: RummySession;
  /** In Foresight, once only 1s are to come, how many. */
  discards: number | undefined;
  hintStage: number;
  onMove(move: RummyScreenMove): void;
  /** Left out where there are no hints. */
  onHint?(): void;
  /** Left out while there can be no roll. */
  onRoll?(): void;
  /** Given once a try at Foresight has missed par. */
  onRetry?(): void;
}

interface Action {
  name: "take" | "discard" | "kinds" | "layKinds" | "meld" | "again";
  /** Whether it would work, which makes it the screen's main action. */
  isReady: boolean;
  run: (() => void) | undefined;
}

const KEYS: Record<Action["name"], string> = {
  take: "T",
  discard: "D",
  kinds: "G",
  layKinds: "G",
  meld: "M",
  again: "A",
};

export function Actions(props: ActionsProps): JSX.Element {
  const { session, hintStage, onHint, onRoll } = props;
  const { canUndo } = useAfterFrame(session.state);
  // At once, so that a second tap finds the button numb.
  const revision = useComputed(() => session.state.value.game.revision);
  const main = mainAction(props, useAfterFrame(session.selection));
  const undo = (): void => session.undo();
  const letters = { U: undo, H: onHint, R: onRoll, [KEYS[main.name]]: main.run };
  const shortcut = useLetterKeys(letters, () => session.select([]));

  return (
    <>
      <Button
        icon={Undo2}
        label={t("rummy.undo")}
        shortcut={shortcut("U")}
        disabled={!canUndo}
        onClick={undo}
      />
      {onHint && (
        <Button
          icon={Lightbulb}
          label={t("table.hint")}
          shortcut={shortcut("H")}
          turn={hintStage}
          onClick={onHint}
        />
      )}
      <Button
        tone={main.isReady ? "primary" : undefined}
        shortcut={shortcut(KEYS[main.name])}
        turn={revision}
        disabled={!main.run}
        // The last tap on a card may be newer than this draw.
        onClick={() => mainAction(props, session.selection.peek()).run?.()}
      >
        {t(`rummy.${main.name}`)}
      </Button>
      <RollButton session={session} shortcut={shortcut("R")} onRoll={onRoll} />
    </>
  );
}

/** The die answers the tap. The cards that it brings follow by a frame. */
function RollButton({
  session,
  shortcut,
  onRoll,
}: Pick<ActionsProps, "session" | "onRoll"> & { shortcut: string | undefined }): JSX.Element {
  const { view } = session.state.value;
  return (
    <>
      <Button shortcut={shortcut} turn={view.round} disabled={!onRoll} onClick={() => onRoll?.()}>
        <DieFace key={view.round} value={view.die ?? 5} decorative />
        {t(view.stockSize > 0 || view.phase === "take" ? "rummy.roll" : "rummy.playOut")}
      </Button>
      <span class="spoken" role="img" aria-label={t("rummy.die", { value: view.die ?? 0 })} />
    </>
  );
}

/** The button beside Roll. One that is not ready still answers, with the reason. */
function mainAction(
  { session, discards = 0, onMove, onRetry }: ActionsProps,
  selection: readonly number[],
): Action {
  const { view } = session.state.peek();
  const action = (name: Action["name"], isReady: boolean, move: () => RummyScreenMove): Action => ({
    name,
    isReady: isReady && view.phase !== "roll",
    run: view.phase === "roll" ? undefined : () => onMove(move()),
  });
  if (onRetry) return { name: "again", isReady: true, run: onRetry };
  if (view.phase === "take") {
    const cards = takenWith(view, selection).map((card) => card.getCardIndex());
    return action("take", cards.length === view.toTake, () => ({ type: "take", cards }));
  }
  if (view.die === 1)
    return action("discard", selection.length > 0, () => ({
      type: "discard",
      cards: [...selection],
    }));
  if (view.canLayKinds && view.alone <= discards && selection.length === 0)
    return action(view.canGoOut ? "kinds" : "layKinds", true, () => ({ type: "kinds" }));
  return action("meld", meldsIn(selection.map(Card.fromIndex)).length > 0, () =>
    meldMove(selection),
  );
}
