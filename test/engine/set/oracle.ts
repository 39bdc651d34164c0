// The rules of Set by brute force, on card indexes, sharing no code with the engine.

/** A card's four features, each from 0 to 2. */
export const featuresOf = (index) => [27, 9, 3, 1].map((place) => Math.floor(index / place) % 3);

const DECK = Array.from({ length: 81 }, (_, index) => index);
const FEATURES = DECK.map(featuresOf);

export function isSet(a, b, c) {
  return FEATURES[a].every((x, f) => {
    const y = FEATURES[b][f];
    const z = FEATURES[c][f];
    return (x === y && y === z) || (x !== y && y !== z && x !== z);
  });
}

/** The slots of every set on a table, where `null` is an empty slot. */
export function setsIn(table) {
  const sets = [];
  for (let i = 0; i < table.length; i++) {
    for (let j = i + 1; j < table.length; j++) {
      for (let k = j + 1; k < table.length; k++) {
        const cards = [table[i], table[j], table[k]];
        if (!cards.includes(null) && isSet(...cards)) sets.push([i, j, k]);
      }
    }
  }
  return sets;
}

const thirds = [];

/** The card that makes two others a set, found by trying them all, and remembered for speed. */
export function third(a, b) {
  thirds[81 * a + b] ??= DECK.find((c) => isSet(a, b, c));
  return thirds[81 * a + b];
}

/** The three ways to split four cards into two pairs. */
export const pairingsOf = ([a, b, c, d]) => [
  [a, b, c, d],
  [a, c, b, d],
  [a, d, b, c],
];

/** The card that would make two pairs of these four into sets, if there is one. */
export function fifthCard(cards) {
  const pairs = pairingsOf(cards).find(([a, b, c, d]) => third(a, b) === third(c, d));
  return pairs && third(pairs[0], pairs[1]);
}

/** How many different values each feature takes on some cards, as count, shape, color and fill. */
export const varietyOf = (cards) =>
  [0, 1, 2, 3].map((f) => new Set(cards.map((card) => featuresOf(card)[f])).size);

/** Mega's five features, each from 0 to 2. Its indexes follow the boxed game's 81. */
const megaFeatures = (index) => [...featuresOf(index % 81), Math.floor(index / 81) - 1];
/** Quad's count, shape and colour, each from 0 to 3. Its indexes follow Mega's 243. */
export const quadFeatures = (index) =>
  [16, 4, 1].map((place) => Math.floor((index - 324) / place) % 4);

const ALL_MEGA = Array.from({ length: 324 }, (_, index) => megaFeatures(index));

function isMegaSet([a, b, c]) {
  return ALL_MEGA[a].every((x, f) => {
    const [y, z] = [ALL_MEGA[b][f], ALL_MEGA[c][f]];
    return (x === y && y === z) || (x !== y && y !== z && x !== z);
  });
}

function isQuad(cards) {
  const features = cards.map(quadFeatures);
  return [0, 1, 2].every((f) => {
    const [a, b, c, d] = features.map((card) => card[f]).sort();
    return (a === b && c === d) || (a < b && b < c && c < d);
  });
}

const isGhost = ([a, b, c, d, e, f]) => isSet(third(a, b), third(c, d), third(e, f));
const isUltra = (cards) => fifthCard(cards) !== undefined;

/** The modes whose picks are not three of the boxed game's cards. */
const OTHER_PICKS = {
  ultra: { size: 4, test: isUltra },
  nine: { size: 4, test: isUltra },
  ghost: { size: 6, test: isGhost },
  mega: { size: 3, test: isMegaSet },
  quad: { size: 4, test: isQuad },
};

export const pickSizeOf = (mode) => OTHER_PICKS[mode]?.size ?? 3;

/** Whether cards count in a mode, given the picks found before. */
export function isPick(mode, cards, found) {
  if (OTHER_PICKS[mode]) return OTHER_PICKS[mode].test(cards);
  if (third(cards[0], cards[1]) !== cards[2]) return false;
  const sharedWith = (pick) => pick.filter((card) => cards.includes(card)).length;
  if (mode === "puzzle") return found.every((pick) => sharedWith(pick) < 3);
  return mode !== "chain" || found.length === 0 || sharedWith(found.at(-1)) === 1;
}

/** Every way to choose `size` cards that passes a test, in the order that the cards lie. */
export function choices(cards, size, test = () => true) {
  const passed = [];
  (function extend(chosen, from) {
    if (chosen.length === size) return test(chosen) && passed.push([...chosen]);
    for (let i = from; i < cards.length; i++) {
      chosen.push(cards[i]);
      extend(chosen, i + 1);
      chosen.pop();
    }
  })([], 0);
  return passed;
}

/** The cards of every valid pick among those in play, where `null` is an empty slot. */
export function picksIn(mode, inPlay, found = []) {
  const cards = inPlay.filter((card) => card !== null);
  return choices(cards, pickSizeOf(mode), (chosen) => isPick(mode, chosen, found));
}
