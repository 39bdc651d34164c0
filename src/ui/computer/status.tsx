import type { JSX } from "preact";
import { type AnySetCard, itemAt, LOCK_OUT_MS } from "../../engine/index.ts";
import { sentences, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { ContestView } from "../../play/contest/match.ts";
import { COMPUTER_SEAT, type ComputerOptions, PLAYER_SEAT } from "../../play/contest/options.ts";
import { Cards } from "../cards/cards.tsx";
import { LastPick } from "../set/last-pick.tsx";
import { ofLevel } from "../words/contest.ts";
import { cardName, newCards, pickName } from "../words/set.ts";
import { setStatus } from "../words/set-status.ts";

interface StatusProps {
  options: ComputerOptions;
  view: ContestView;
  /** The seat whose last pick has been asked for. */
  recalled: number | undefined;
}

export function lastPickOf(view: ContestView, seat: number): readonly AnySetCard[] | undefined {
  return view.found[view.finders.lastIndexOf(seat)];
}

/** The last pick, whoever made it. */
export function Status({ options, view, recalled }: StatusProps): JSX.Element {
  const status = setStatus(view);
  const seat = recalled ?? (view.last?.type === "pick" ? view.finders.at(-1) : undefined);
  if (recalled === undefined && seat !== COMPUTER_SEAT) return <LastPick {...status} />;

  const who = { you: seat === PLAYER_SEAT, ...ofLevel(options.level) };
  const cards = lastPickOf(view, seat ?? COMPUTER_SEAT);
  if (!cards) return <>{t("computer.tookNone", { ...who, pick: pickName(view.mode) })}</>;
  return (
    <div class="last-pick">
      <Cards cards={cards} decorative />
      <span>
        <span class="pill" data-tone={who.you ? "good" : "rival"}>
          {t("computer.took", who)}
        </span>{" "}
        <span class="spoken">{t("computer.cards", { cards: series(cards.map(cardName)) })} </span>
        {recalled === undefined && status.note && <small>{status.note}</small>}
      </span>
    </div>
  );
}

/** What the last move did to the scores and the table, for a player who can't see them. */
export function spokenStatus(
  { level }: ComputerOptions,
  view: ContestView,
  isOver: boolean,
): string | undefined {
  if (!view.last) return undefined;
  const scores = t("computer.scores", {
    yours: itemAt(view.seats, PLAYER_SEAT).points,
    its: itemAt(view.seats, COMPUTER_SEAT).points,
    ...ofLevel(level),
  });
  if (isOver) return scores;
  const next =
    view.last.type === "miss" ? t("computer.lockedOut", { n: LOCK_OUT_MS / 1000 }) : newCards(view);
  return sentences(scores, next);
}
