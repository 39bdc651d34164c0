// What the status line can say in a game of Set, and how to tell whether it is true.
import {
  fifthCard,
  isSet,
  pairingsOf,
  pickSizeOf,
  picksIn,
  third,
} from "../../engine/set/oracle.ts";
import {
  differing,
  featuresIn,
  featureWith,
  isSame,
  itemsOf,
  nameOf,
  pickNameOf,
  singular,
  soughtIn,
  valuesOn,
  wordsOn,
} from "./cards.ts";

const NUMBERS = ["none", "one", "two", "three", "four", "five"];

/** A hint is about one pick: the one whose cards its last steps would show. */
const aboutHinted =
  (isTrue) =>
  (facts, ...groups) =>
    facts.picks.some((pick) => isSame(pick, facts.hinted)) && isTrue(facts, ...groups);

const isAllAlike = (cards, word) =>
  wordsOn(cards, featureWith(word)).every((each) => each === singular(word));

function canPair(cards, features) {
  const needed = (a, b, feature) => valuesOn([third(a, b)], feature)[0];
  return pairingsOf(cards).some(([a, b, c, d]) =>
    features.every((feature) => needed(a, b, feature) === needed(c, d, feature)),
  );
}

/** Whether this feature alone keeps the cards from being a pick. */
function spoils(mode, cards, feature) {
  const words = wordsOn(cards, feature);
  const sizes = [...new Set(words)].map((word) => words.filter((each) => each === word).length);
  const split = sizes.sort().join("");
  if (mode === "ghost") return !["6", "33", "222", "114"].includes(split);
  if (mode === "quad") return !["4", "22", "1111"].includes(split);
  return cards.length === 4 ? !canPair(cards, [feature]) : split === "12";
}

function sharesHold({ mode, tried }, name, list) {
  const feature = name.toLowerCase();
  const said = itemsOf(list).flatMap((share) => {
    const [n, word] = share.split(" ");
    return Array(NUMBERS.indexOf(n)).fill(singular(word));
  });
  const isAsSaid = String(said.sort()) === String(wordsOn(tried, feature).sort());
  return isAsSaid && spoils(mode, tried, feature);
}

/** Whether the cards split into pairs that need each of `missing` in turn. */
function pairUp(cards, [needed, ...missing]) {
  if (needed === undefined) return cards.length === 0;
  return cards.some((a) => {
    const pair = [a, third(a, needed)];
    const rest = cards.filter((card) => !pair.includes(card));
    return rest.length === cards.length - 2 && pairUp(rest, missing);
  });
}

const wasFound = ({ tried, found }) => isSame(tried, found.at(-1) ?? []);

export const STATUS_CLAIMS = {
  count: [
    /^There (is|are) (\d+) (.+?)(s?) to find here\.$/,
    ({ mode, picks }, verb, n, name, s) =>
      Number(n) === picks.length && name === pickNameOf(mode) && (verb === "are") === !!s,
  ],
  alike: [
    /^One (\w+) is all (.+)\.$/,
    aboutHinted(
      ({ mode, hinted }, name, list) =>
        name === pickNameOf(mode) && itemsOf(list).every((word) => isAllAlike(hinted, word)),
    ),
  ],
  allDiffer: [
    /^In one set, every feature differs\.$/,
    aboutHinted(
      ({ mode, hinted }) =>
        hinted.length === 3 && isSame(differing(mode, hinted), featuresIn(mode)),
    ),
  ],
  noneAlike: [
    /^In one quad, no feature is all the same\.$/,
    aboutHinted(({ mode, hinted }) => mode === "quad" && differing(mode, hinted).length === 3),
  ],
  fifthNeeded: [
    /^Look for two pairs that both need (.+)\.$/,
    aboutHinted(({ hinted }, name) => nameOf(fifthCard(hinted)) === name),
  ],
  missing: [
    /^Find a pair that needs each of these\.$/,
    aboutHinted(({ hinted, about }) => isSet(...about) && pairUp(hinted, about)),
  ],
  card: [
    /^Card (\d) of (\d): (.+)\.$/,
    aboutHinted(
      ({ mode, hinted, step }, n, size, name) =>
        Number(n) === step - 2 &&
        Number(size) === pickSizeOf(mode) &&
        nameOf(hinted[n - 1]) === name,
    ),
  ],

  shares: [/^(Colour|Shape|Count|Fill|Frame): (.+)$/, sharesHold],
  clash: [
    /^No pairing works for (.+) at once$/,
    ({ tried }, list) => !canPair(tried, itemsOf(list)),
  ],
  notLinked: [
    /^Use one card of the last set, not (\w+)$/,
    ({ tried, found }, n) =>
      n !== "one" && NUMBERS[tried.filter((card) => found.at(-1).includes(card)).length] === n,
  ],
  known: [
    /^You have found that set already$/,
    ({ tried, found }) => found.some((set) => isSame(set, tried)),
  ],

  found: [
    /^(Set|Ghost set|Quad)!$/,
    (facts, name) => wasFound(facts) && name.toLowerCase() === pickNameOf(facts.mode),
  ],
  toGo: [
    /^Set! (\d+) to go$/,
    (facts, n) => wasFound(facts) && facts.found.length + Number(n) === facts.goal,
  ],
  firstLink: [
    /^Set! Now one of these, and two from the table$/,
    (facts) => wasFound(facts) && facts.mode === "chain",
  ],
  fifthWas: [
    /^Found! The fifth card was (.+)$/,
    (facts, name) => wasFound(facts) && nameOf(fifthCard(facts.tried)) === name,
  ],

  moreDealt: [
    /^No (.+) was there, so more cards were dealt\.$/,
    (facts, name) => {
      const { mode, table, apart, found, isNewTable } = facts;
      const without = picksIn(mode, [...table.slice(0, -3), ...apart], found);
      return isNewTable && without.length === 0 && name === soughtIn(facts);
    },
  ],
  stuck: [
    /^There is no set here\. Select up to three cards, and swap them\.$/,
    ({ mode, picks, cardsLeft }) => mode === "twelve" && picks.length === 0 && cardsLeft > 0,
  ],
  swapped: [/^Swapped (\d) cards?\.$/, ({ swapped }, n) => Number(n) === swapped],
  sixSets: [/^These cards hold six sets\. /, ({ table }) => picksIn("classic", table).length === 6],
  task: [/^(Find|Turn up) /, ({ picks }) => picks.length > 0],
};
