import type { Moment } from "../../engine/index.ts";
import type { RummyStep } from "../../play/rummy-review.ts";
import { count, list } from "./common.ts";
import { cardName } from "./rummy.ts";

export const par = {
  par: (rounds: number): string => `par ${rounds}`,
  pending: (hasFailed: boolean): string =>
    hasFailed ? "Par will be worked out later." : "Working out par…",
  foresight:
    "Par takes foresight: it is the fewest rounds for someone who knows every card and roll to come.",
};

export const review = {
  title: "Review",
  previous: "Previous",
  next: "Next",
  step: "Step",
  missing: "There is no ended game with that id on this device. Each Result links to its review.",
  unreadable: {
    damaged: "This game’s save is damaged, so it can’t be reviewed.",
    newer: "This game was saved by a newer release. Update the app to review it.",
  },
  noStorage: "The browser’s storage can’t be read just now, so this game can’t be opened.",
};

export const rummyReview = {
  lines: { played: "Your game", par: "Par line" },
  moments: "Moments",
  noMoments: "Nothing to fault, and no bad luck to speak of.",
  verdicts: { mistake: "Mistake", luck: "Bad luck", note: "Worth noting" } satisfies Record<
    Moment["verdict"],
    string
  >,
  round: (round: number): string => `Round ${round}`,
  working: "Looking for the moments that mattered…",
  failed: "The coach is not available now, but you can step through the game.",
  parLine: (rounds: number): string =>
    `With every card and roll known in advance, this deal takes ${count(rounds, "round")}.`,

  summary(
    rounds: number | undefined,
    parRounds: number | undefined,
    moments: readonly Moment[],
  ): string {
    const played = rounds === undefined ? "Given up" : count(rounds, "round");
    const tally = (verdict: Moment["verdict"]): number =>
      moments.filter((moment) => moment.verdict === verdict).length;
    const [mistakes, luck] = [tally("mistake"), tally("luck")];
    const found = list([
      mistakes > 0 ? count(mistakes, "mistake") : "no mistake",
      luck > 0 ? `${count(luck, "piece")} of bad luck` : "no bad luck",
    ]);
    return `${played}${parRounds ? `, par ${parRounds}` : ""}. The coach found ${found}.`;
  },

  step: (step: RummyStep, isPar: boolean): string =>
    (isPar ? "Par line: " : "") + describeStep(step),
};

function describeStep({ view, type, shed: [first, ...more] }: RummyStep): string {
  const out = view.phase === "over" ? ` Out in ${count(view.round, "round")}.` : "";
  if (!first)
    return view.die === 1
      ? "Rolled a 1."
      : `Rolled ${view.die} and drew ${count(view.drawn.length, "card")}.`;
  if (type === "discard") return `Discarded the ${cardName(first)}.${out}`;
  return `Melded ${count(more.length + 1, "card")}.${out}`;
}
