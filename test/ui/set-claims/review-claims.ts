// What a review of Set can say, and how to tell whether it is true. A hunt is the search for one pick.
import {
  differing,
  featuresIn,
  featureWith,
  isSame,
  itemsOf,
  pickNameOf,
  singular,
  soughtIn,
  wordsOn,
} from "./cards.ts";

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

const withWord = (cards, word) =>
  cards.filter((card) => wordsOn([card], featureWith(word))[0] === singular(word));

/** For each feature that varies on the table, its cards by value, the fewest first. */
const splitsOf = ({ mode, table }) =>
  differing(mode, table).map((feature) =>
    [...new Set(wordsOn(table, feature))]
      .map((word) => withWord(table, word))
      .sort((a, b) => a.length - b.length),
  );

const takenAmong = ({ taken }, cards) => taken.filter((card) => cards.includes(card)).length;

/** Whether the marked cards are where a way looks, and the set is to be found from them. */
const LEADS_TO_IT = {
  "Name the third card": (hunt) =>
    takenAmong(hunt, hunt.marked) === 2 && differing(hunt.mode, hunt.marked).length <= 2,
  "Search the commonest": (hunt) =>
    takenAmong(hunt, hunt.marked) === 3 &&
    splitsOf(hunt).every((groups) => groups.at(-1).length <= hunt.marked.length),
  "Start from the rarest": (hunt) =>
    takenAmong(hunt, hunt.marked) === 1 &&
    splitsOf(hunt).some(([least]) => least.length === 1 && isSame(least, hunt.marked)),
  "Count one feature": (hunt) =>
    splitsOf(hunt).some(
      (groups) =>
        groups.every((group) => takenAmong(hunt, group) === 1) &&
        groups.some(
          (rest) =>
            rest.length === groups[2].length && isSame([...rest, ...hunt.marked], hunt.table),
        ),
    ),
  "Look at the new cards": (hunt) =>
    takenAmong(hunt, hunt.marked) > 0 &&
    isSame(
      hunt.marked,
      hunt.table.filter((card) => !hunt.before.includes(card)),
    ),
};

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
  tip: [/^Quicker: (.+)$/, (hunt, way) => hunt.time >= 8000 && LEADS_TO_IT[way](hunt)],
  group: [
    /^(\d+) (\w+)$/,
    ({ table, marked, isMarked }, n, word) =>
      withWord(table, word).length === Number(n) &&
      withWord(marked, word).length === (isMarked ? Number(n) : 0),
  ],
  nothingThere: [
    /^There was no (.+) to find\.$/,
    (hunt, name) => hunt.picks.length === 0 && name === soughtIn(hunt),
  ],
};
