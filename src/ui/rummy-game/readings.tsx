import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isGuiding } from "../../play/game/played.ts";
import { aloneIn } from "../../play/rummy/alone.ts";
import type { ShownRound } from "../../play/rummy/foresight.ts";
import type { RummyScreenView, RummySession } from "../../play/rummy/match.ts";
import { takenWith } from "../../play/rummy/selection.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Reading } from "../kit/reading.tsx";
import { dealCaption } from "../table/caption.ts";
import { Scoreboard, Stock } from "../table/scoreboard.tsx";

interface ReadingsProps {
  session: RummySession;
  /** In Foresight, once they are known. */
  rounds: readonly ShownRound[] | undefined;
}

export function Readings({ session, rounds }: ReadingsProps): JSX.Element {
  const { view } = useAfterFrame(session.state);
  // Only an offer makes the headline follow the selection.
  const left = useAfterFrame(
    useComputed(() =>
      session.state.value.view.phase === "take" ? session.selection.value : undefined,
    ),
  );
  return (
    <Scoreboard
      start={<Stock cards={view.stockSize} />}
      {...headline(session, rounds, left)}
      end={<Reading label={t("rummy.round")}>{view.round}</Reading>}
    />
  );
}

/** Any of the cards to come could end the game, so the table lights up. */
export function isClose({ unmelded, phase, stockSize }: RummyScreenView): boolean {
  return unmelded === 1 && phase !== "take" && stockSize > 0;
}

export function headline(
  session: RummySession,
  rounds: readonly ShownRound[] | undefined,
  left: readonly number[] | undefined,
): { figure: string; caption: string; isGood?: boolean } {
  const { game, view } = session.state.peek();
  const taken = left ? takenWith(view, left) : [];
  if (taken.length > 0 && taken.length === view.toTake) {
    const after = aloneIn([...view.hand, ...taken]).length;
    const figure = t("rummy.aloneAfter", { before: view.alone, after });
    return { figure, caption: t("rummy.ifTaken"), isGood: after < view.alone };
  }
  if (view.options.mode === "foresight") {
    const isOpen = rounds?.slice(view.round).some(({ undecided }) => undecided > 0);
    const caption =
      facts(dealCaption(game), view.tries > 1 && t("foresight.try", { n: view.tries })) ||
      t(isOpen ? "foresight.comeRound" : "foresight.allShown");
    return { figure: rounds ? t("foresight.goal", { par: rounds.length }) : "…", caption };
  }
  const figure = t("rummy.alone", { n: view.alone });
  // Runs have yet to be taught, and "alone" is a new word.
  if (isGuiding(game) && view.alone > 0) return { figure, caption: t("guide.rummy.alone") };
  if (isClose(view)) return { figure, caption: t("rummy.close"), isGood: true };
  return {
    figure,
    caption: dealCaption(game) ?? t("rummy.aloneHelp", { n: view.alone }),
    isGood: view.alone === 0,
  };
}
