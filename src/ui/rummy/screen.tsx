import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Refusal } from "../../play/match.ts";
import type { RummyScreenView } from "../../play/rummy-match.ts";
import type { Move, Save } from "../../play/save.ts";
import { sweepCards, tapCard } from "../../play/taps.ts";
import { Button } from "../controls/button.tsx";
import { Reading } from "../controls/reading.tsx";
import { useClock } from "../game/clock.tsx";
import { Frame, type GameProps } from "../game/frame.tsx";
import { later } from "../parts.ts";
import { game } from "../words/game.ts";
import { refusalReason, rummy, rummyStatus } from "../words/rummy.ts";
import { DieFace } from "./die.tsx";
import { Hand } from "./hand.tsx";
import { useHint } from "./use-hint.ts";

const LastChance = later.lazy("LastChance");

/** A second tap on Roll this soon is a slip of the thumb. */
const DOUBLE_TAP_MS = 300;

export function RummyScreen({
  slot,
  session,
  view,
}: GameProps & { view: RummyScreenView }): JSX.Element {
  const { save, canUndo, result } = session.state.value;
  const [refused, setRefused] = useState<{ save: Save; refusal: Refusal }>();
  const [warning, setWarning] = useState(false);
  const lastRoll = useRef(-Infinity);
  const hint = useHint(session, view);
  useClock({ slot, session });

  function play(move: Move): void {
    setWarning(false);
    const refusal = session.play(move);
    if (refusal) setRefused({ save, refusal });
  }

  function roll({ timeStamp }: Event): void {
    if (timeStamp - lastRoll.current < DOUBLE_TAP_MS) return;
    lastRoll.current = timeStamp;
    if (view.stockSize > 0) play({ type: "roll" });
    else if (view.canMeld) setWarning(true);
    else play({ type: "playOut" });
  }

  const [label, move] = mainAction(view, save.selection);
  const refusal = refused?.save === save ? refused.refusal : undefined;
  const advice = hint.text ?? rummyStatus(view, save.selection.length > 0, canUndo);
  const status = refusal ? refusalReason(refusal) : advice;
  const justRolled = !refusal && !hint.text && !canUndo && !result && view.drawn.length > 0;

  const readings = (
    <>
      <Reading label={rummy.round}>{view.round}</Reading>
      <DieFace key={view.round} value={view.die} />
      <Reading label={game.inDeck}>{view.stockSize}</Reading>
    </>
  );

  const actions = (
    <>
      <Button disabled={!canUndo} onClick={() => session.undo()}>
        {rummy.undo}
      </Button>
      <Button
        onClick={() => {
          setRefused(undefined);
          hint.next();
        }}
      >
        {game.hint}
      </Button>
      <Button
        tone={view.canGoOut || save.selection.length > 0 ? "primary" : undefined}
        disabled={view.phase === "roll"}
        onClick={() => play(move)}
      >
        {label}
      </Button>
      <Button tone="paper" onClick={roll}>
        {view.stockSize > 0 ? rummy.roll : rummy.playOut}
      </Button>
    </>
  );

  return (
    <Frame
      {...{ slot, session, readings, actions }}
      status={status}
      spoken={justRolled ? rummy.drawn(view.drawn) : undefined}
      isWarning={!!refusal}
    >
      <Hand
        view={view}
        selection={save.selection}
        pointed={hint.cards}
        onTap={(card) => tapCard(session, card)}
        onSweep={(from, to) => sweepCards(session, from, to)}
      />
      {warning && <LastChance view={view} onMove={play} onClose={() => setWarning(false)} />}
    </Frame>
  );
}

/** What the button beside Roll reads, and does. */
function mainAction(view: RummyScreenView, cards: number[]): [string, Move] {
  if (view.die === 1) return [rummy.discard, { type: "discard", cards }];
  if (view.canGoOut && cards.length === 0) return [rummy.goOut, { type: "kinds" }];
  return [rummy.meld, { type: "meld", cards }];
}
