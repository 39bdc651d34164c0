// What a review of Set can say, and how to tell whether it is true. A hunt is the search for one pick.
import { differing, featuresIn, isSame, itemsOf, pickNameOf, soughtIn } from "./cards.ts";

/** Times are shown to a tenth of a second, or from a minute on as m:ss. */
function isAbout(text, ms) {
  const [, minutes, seconds] = /^(?:(\d+):)?([\d.]+)(?: s)?$/.exec(text);
  return Math.abs(60 * (minutes ?? 0) + Number(seconds) - ms / 1000) < (minutes ? 1 : 0.1);
}

const findsOf = ({ hunts }) => hunts.filter(({ taken }) => taken);

/** How often a pick that differs in `n` features was left for another kind, and never found. */
export function timesPassed(game, n) {
  const isKind = (pick) => differing(game.mode, pick).length === n;
  const finds = findsOf(game);
  const isLost = (pick) => isKind(pick) && !finds.some(({ taken }) => isSame(taken, pick));
  return finds.filter(({ taken, picks }) => !isKind(taken) && picks.some(isLost)).length;
}

const mostPassed = (game) =>
  Math.max(...featuresIn(game.mode).map((_, i) => timesPassed(game, i + 1)));

/** Ultra sets and ghost sets are sets for short. */
const isShortName = ({ mode }, name) => name === (mode === "quad" ? "quad" : "set");

const counting = (field) => (hunt, n) => hunt[field] === Number(n);

export const REVIEW_CLAIMS = {
  givenUp: [/^Given up\.$/, ({ isGivenUp }) => isGivenUp],
  pace: [
    /^You took (.+) a find on average\.$/,
    (game, time) => {
      const finds = findsOf(game);
      return isAbout(time, finds.reduce((sum, find) => sum + find.time, 0) / finds.length);
    },
  ],
  noFinds: [
    /^No (.+) was found\.$/,
    (game, name) => findsOf(game).length === 0 && name === pickNameOf(game.mode),
  ],
  nonePassed: [
    /^You passed over no kind of (\w+)\.$/,
    (game, name) => isShortName(game, name) && mostPassed(game) === 0,
  ],
  mostPassed: [
    /^Most often you passed over (\w+)s that differ in (\d) features?\.$/,
    (game, name, n) => {
      const times = timesPassed(game, Number(n));
      return isShortName(game, name) && times > 0 && times === mostPassed(game);
    },
  ],

  foundIn: [/^Found in (.+)$/, (hunt, time) => hunt.taken && isAbout(time, hunt.time)],
  givenUpAfter: [
    /^Given up after (.+)$/,
    (hunt, time) => hunt.isGivenUp && isAbout(time, hunt.time),
  ],
  ranOut: [
    /^Deck empty after (.+)$/,
    (hunt, time) => !hunt.isGivenUp && hunt.cardsLeft === 0 && isAbout(time, hunt.time),
  ],
  misses: [/^(\d+) miss(?:es)?$/, counting("misses")],
  swaps: [/^(\d+) cards? swapped$/, counting("swaps")],
  hints: [/^(\d+) hints?$/, counting("hints")],

  allDiffer: [
    /^Every feature differs\.$/,
    ({ mode, taken }) => isSame(differing(mode, taken), featuresIn(mode)),
  ],
  someDiffer: [
    /^They differ in (.+)\.$/,
    ({ mode, taken }, list) => isSame(differing(mode, taken), itemsOf(list)),
  ],

  only: [
    /^It was the only one there\.$/,
    ({ mode, picks }) => picks.length === 1 && mode !== "puzzle",
  ],
  others: [/^(\d+) others?$/, ({ picks }, n) => picks.length - 1 === Number(n)],
  last: [
    /^It was the last one to find\.$/,
    ({ mode, found }) => mode === "puzzle" && found.length === 5,
  ],
  stillToFind: [
    /^(\d+) still to find$/,
    ({ mode, picks }, n) => mode === "puzzle" && picks.length - 1 === Number(n),
  ],
  notFound: [/^(\d+) not found$/, ({ taken, picks }, n) => !taken && picks.length === Number(n)],
  nothingThere: [
    /^There was no (.+) to find\.$/,
    (hunt, name) => hunt.picks.length === 0 && name === soughtIn(hunt),
  ],
};
