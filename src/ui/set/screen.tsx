import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { range } from "../../engine/index.ts";
import { stayAwake } from "../../platform/wake-lock.ts";
import { hasMoreHints, hintedCards, takeHint } from "../../play/set-hints.ts";
import type { SetView } from "../../play/set-match.ts";
import { tapCard } from "../../play/taps.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { Reading } from "../controls/reading.tsx";
import { Time, useClock } from "../game/clock.tsx";
import { Frame, type GameProps } from "../game/frame.tsx";
import { useLibrary } from "../library.ts";
import { later } from "../parts.ts";
import { game } from "../words/game.ts";
import { modes } from "../words/modes.ts";
import { set } from "../words/set.ts";
import { setStatus } from "../words/set-status.ts";
import { Table } from "./table.tsx";

const Shelf = later.lazy("Shelf");

const JUST_DEALT_MS = 100;

export function SetScreen({ slot, session, view }: GameProps & { view: SetView }): JSX.Element {
  const { save, result } = session.state.value;
  const [pauseAsked, setPaused] = useState(false);
  const paused = pauseAsked && !result;
  const running = useClock({ slot, session }, paused);
  useEffect(() => (running ? stayAwake() : undefined), [running]);
  const { showClock } = useLibrary().settings.current.value;
  const { mode, last } = view;
  const miss = last?.type === "miss" && !last.fault?.harmless ? last.cards : undefined;
  const refused = view.fault ? save.selection : miss;
  const dealt = last?.dealt ?? [];
  const playing = !paused && !result;

  const readings = (
    <>
      <Reading label={set.sets(view.found.length)}>{view.found.length}</Reading>
      {showClock ? (
        <Reading label={modes[view.modeName].name}>
          <Time session={session} running={running} />
        </Reading>
      ) : (
        <Reading label={set.mode}>{modes[view.modeName].name}</Reading>
      )}
      {mode.goal ? (
        <Reading label={set.toFind}>{mode.goal - view.found.length}</Reading>
      ) : (
        <Reading label={game.inDeck}>{view.cardsLeft}</Reading>
      )}
    </>
  );

  const actions = (
    <>
      <Button tone={paused ? "primary" : undefined} onClick={() => setPaused(!paused)}>
        {paused ? set.resume : set.pause}
      </Button>
      <Button disabled={paused || !hasMoreHints(view)} onClick={() => takeHint(session)}>
        {game.hint}
      </Button>
      {mode.swaps && (
        <Button
          tone={view.picks.length > 0 ? undefined : "primary"}
          disabled={paused || !view.canSwap || save.selection.length === 0}
          onClick={() => session.play({ type: "swap", cards: save.selection })}
        >
          {set.swap}
        </Button>
      )}
    </>
  );

  return (
    <Frame
      {...{ slot, session, readings, actions, running }}
      status={paused ? set.pausedStatus : setStatus(view)}
      spoken={playing && !view.fault && dealt.length > 0 ? set.newCards(dealt) : undefined}
      isWarning={playing && !!refused}
    >
      {paused ? (
        <p class="paused">
          <Icon name="pause" />
          {set.paused}
        </p>
      ) : (
        <div class="set-board">
          {mode.shows && <Shelf view={view} />}
          <Table
            cards={view.table}
            apart={range(0, mode.apartSize ?? 0).map((place) => view.apart[place] ?? null)}
            selection={save.selection}
            pointed={hintedCards(view.hint)}
            refused={refused}
            fresh={session.elapsed() < JUST_DEALT_MS && save.log.length === 0}
            onTap={(card) => tapCard(session, card)}
          />
        </div>
      )}
    </Frame>
  );
}
