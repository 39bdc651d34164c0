import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/confirm.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { ModeRules, RummyRules, SetRules } from "../pages/rules.tsx";
import { common } from "../words/common.ts";
import { daily } from "../words/daily.ts";
import { menu } from "../words/dialogs.ts";
import { game } from "../words/game.ts";
import { DealCode } from "./deal-code.tsx";
import { EarlierGame } from "./earlier.tsx";
import type { GameProps } from "./frame.tsx";

export function Menu({ slot, session, onClose }: GameProps & { onClose(): void }): JSX.Element {
  const [step, setStep] = useState<"menu" | "rules" | "new" | "giveUp">("menu");
  const newGame = (): void => slot.deal(session.options);

  function giveUp(): void {
    onClose();
    session.play({ type: "giveUp" });
  }

  switch (step) {
    case "new":
      return <ConfirmNewGame onYes={newGame} onNo={onClose} />;
    case "giveUp":
      return <Confirm question={menu.confirmGiveUp} onYes={giveUp} onNo={onClose} />;
    case "rules":
      return (
        <Dialog key={step} title={common.help} onClose={onClose}>
          {session.options.game === "set" ? (
            <>
              <ModeRules mode={session.options.mode} />
              <SetRules />
            </>
          ) : (
            <RummyRules />
          )}
        </Dialog>
      );
    case "menu":
      return (
        <Dialog title={game.menu} onClose={onClose}>
          {session.day && (
            <p>{daily.ofDay(session.day, session.state.value.save.origin === "madeUp")}</p>
          )}
          <DealCode deal={session.state.value.save} />
          <EarlierGame slot={slot} />
          <Button onClick={() => setStep("rules")}>{common.help}</Button>
          {session.isUnderWay() && <Button onClick={() => setStep("giveUp")}>{menu.giveUp}</Button>}
          {!session.day && (
            <Button onClick={session.isUnderWay() ? () => setStep("new") : newGame}>
              {game.newGame}
            </Button>
          )}
        </Dialog>
      );
  }
}

export function ConfirmNewGame({ onYes, onNo }: { onYes(): void; onNo(): void }): JSX.Element {
  return <Confirm question={menu.replace} onYes={onYes} onNo={onNo} />;
}
