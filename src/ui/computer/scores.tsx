import "./scores.css";
import type { JSX } from "preact";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import { COMPUTER_SEAT, type ComputerOptions, PLAYER_SEAT } from "../../play/contest/options.ts";
import { Avatar } from "../contest/avatar.tsx";
import { Remaining } from "../contest/remaining.tsx";
import { Reading } from "../kit/reading.tsx";
import { seatName } from "../words/contest.ts";
import { pickName } from "../words/set.ts";

interface ScoresProps {
  options: ComputerOptions;
  view: ContestView;
  onRecall(seat: number): void;
}

/** Both sides' faces and points, to which the picks fly, and between them what is left to play. */
export function Scores({ options, view, onRecall }: ScoresProps): JSX.Element {
  function side(seat: number, pile: string): JSX.Element {
    const [name, { points }] = [seatName(options, seat), itemAt(view.seats, seat)];
    return (
      <button
        type="button"
        aria-label={t("computer.seat", { name, n: points })}
        aria-description={t("computer.recall", { pick: pickName(view.mode) })}
        onClick={() => onRecall(seat)}
      >
        <span data-pile={pile}>
          <Avatar {...{ options, seat }} />
        </span>
        <Reading label={name}>{points}</Reading>
      </button>
    );
  }

  return (
    <div class="scores" role="group" aria-label={t("computer.players")}>
      {side(PLAYER_SEAT, "found")}
      <div data-pile="deck">
        <Remaining view={view} />
      </div>
      {side(COMPUTER_SEAT, "rival")}
    </div>
  );
}
