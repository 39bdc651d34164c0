import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";

const { Card, Classic, coach, Deck, Die, Game, SetCard, SetDeck, SetGame, seededRandom } = engine;

// Each kind of argument: a good one, made afresh, and the bad ones with how an error shows them.
const JUNK = [
  [null, "null"],
  [Symbol("s"), "Symbol(s)"],
  [3n, "3n"],
  [{ a: 1 }, "an object {a}"],
  [Object.create(null), "an object {}"],
];
const NUMBER = [NaN, "NaN"];
const TEXT = ["3", '"3"'];
const kind = (good, ...bad) => ({ good, bad: [...JUNK, [undefined, "undefined"], ...bad] });
const optional = ({ good, bad }) => ({ good, bad: bad.filter(([value]) => value !== undefined) });
const also = ({ good, bad }, ...more) => ({ good, bad: [...bad, ...more] });
const plain = (...values) => values.map((value) => [value, String(value)]);

const whole = (good, ...outside) =>
  kind(() => good, NUMBER, TEXT, [[1], "an array of 1"], ...plain(1.5, Infinity, ...outside));
const listOf = (good, item) =>
  kind(good, NUMBER, TEXT, ...item.bad.map(([bad, shown]) => [good().with(1, bad), shown]));
/** An object whose every field is a kind. Junk in its place is refused for one field or another. */
function record(fields) {
  const good = () => Object.fromEntries(Object.entries(fields).map(([k, f]) => [k, f.good()]));
  const spoilt = Object.entries(fields).flatMap(([key, field]) =>
    field.bad.map(([bad, shown]) => [{ ...good(), [key]: bad }, shown]),
  );
  return { good, bad: [...plain(null, undefined), NUMBER, TEXT, [{}, ""], ...spoilt] };
}

const [H7, SET] = [new Card(2, 7), [0, 1, 2].map(SetCard.fromIndex)];
const anything = { good: () => null, bad: [] };
const flag = kind(() => true, TEXT, ...plain(0, 1), [seededRandom(""), "a function"]);
const seed = kind(() => "A", ...plain(42), [["A"], "an array of 1"]);
const callback = (good) => kind(() => good, NUMBER, TEXT);
const bound = whole(6, 0, -1, 2 ** 53);
const random = also(
  kind(() => seededRandom("A"), NUMBER, TEXT),
  ...[...plain(-1, 0.5, 81, undefined), NUMBER, TEXT].map(([bad, shown]) => [() => bad, shown]),
);
/** Goes wrong only once a shuffle is under way. */
const shuffler = also(random, [(below) => (below === 2 ? 2 : 0), "2"]);
const numbers = listOf(() => [1, 2, 3], kind(undefined, TEXT));

const feature = whole(1, 0, 4);
const setCard = kind(() => SET[0], TEXT, ...plain(0, H7), [{ ...SET[0] }, "an object {count"]);
const setCards = listOf(() => [...SET], setCard);
const distinctSetCards = also(setCards, [[SET[0], new SetCard(1, 1, 1, 1)], `${SET[0]} twice`]);
const sized = (...sizes) =>
  sizes.map((size) => [[...new SetDeck(false)].slice(0, size), `an array of ${size}`]);
const fourCards = also(
  listOf(() => [1, 2, 3, 6].map(SetCard.fromIndex), setCard),
  ...sized(0, 3, 4, 5),
);
const slot = whole(0, -1, 12);
const [seat, time] = [whole(0, -1, 2), whole(0, -1)];
const mode = kind(
  () => Classic,
  ["classic", '"classic"'],
  [{ ...Classic, take: undefined }, "an object {name"],
  [{ ...Classic, pickSize: 0 }, "0"],
  [{ ...Classic, tableSize: NaN }, "NaN"],
);

const card = kind(() => H7, TEXT, ...plain(0, SET[0]), [{ ...H7 }, "an object {suit, rank}"]);
const cards = listOf(() => [H7, new Card(3, 7)], card);
const hand = also(cards, [[H7, H7], `${H7} twice`]);
const pile = kind(() => new Deck(1), TEXT, [[H7], "an array of 1"]);
const ranks = whole(13, 2, 100);
const order = also(
  listOf(() => [...new Deck(3)], card),
  [[...new Deck(2)], "2"],
);
const dice = listOf(() => [6, 6], whole(6, 0, 7));
const deal = record({ order, dice });
const view = record({
  ranks,
  hand: also(hand, [[new Card(0, 14)], "14"]),
  gone: listOf(() => [new Card(0, 1), new Card(0, 2)], card),
  phase: kind(() => "meld", TEXT),
});
const rules = optional(record({ market: flag }));
/** `Game.fromDeal` ignores a number, which is what `map` passes it. */
const rulesOrIndex = { ...rules, bad: rules.bad.filter((bad) => bad !== NUMBER) };
const moves = kind(() => [], NUMBER, TEXT, [[null], "move 1: unknown-move"]);

/** The arguments of every function, constructor, static method (`.`) and method (`#`). */
const ARGUMENTS = {
  countPositive: [numbers],
  hasLengthTwoRun: [numbers],
  getLongestRun: [kind(() => ["a", "a"], NUMBER, [[1, null], "null"])],
  range: [whole(0), whole(3, 2 ** 32)],
  itemAt: [kind(() => [7], NUMBER, [coach, "a function"]), whole(0, -1, 1), optional(seed)],
  unseededRandom: [bound],
  seededRandom: [seed],
  shuffle: [kind(() => [1, 2, 3, 4], NUMBER, TEXT), shuffler, optional(whole(0, -1, 5))],

  SetCard: [feature, feature, feature, feature],
  "SetCard.fromIndex": [whole(0, -1, 81)],
  MegaCard: [feature, feature, feature, feature, feature],
  QuadCard: [whole(4, 0, 5), whole(4, 0, 5), whole(4, 0, 5)],
  setCardAt: [whole(387, -1, 388)],
  SetDeck: [optional(flag), optional(shuffler)],
  "SetDeck#shuffle": [optional(shuffler)],
  "SetDeck#keepOnly": [callback(() => true)],
  "SetDeck#putUnder": [distinctSetCards],
  "SetDeck#bringForward": [also(distinctSetCards, [[SetCard.fromIndex(80)], "SetCard {count:3"])],
  SetGame: [kind(() => new SetDeck(false), TEXT, [SET, "an array of 3"]), optional(mode)],
  "SetGame.isSet": [setCards],
  "SetGame#getCardInPlay": [slot],
  "SetGame#isSelected": [slot],
  "SetGame#getFaultOf": [
    also(
      listOf(() => [0, 1, 2], slot),
      [[0, 1], "an array of 2"],
      [[0, 1, 1], "an array of 3"],
    ),
  ],
  "SetGame#setSelected": [slot, flag],
  thirdCard: [setCard, setCard],
  judgeTriple: [also(setCards, ...sized(0, 2, 4))],
  judgePick: [mode, also(setCards, ...sized(0, 2, 4))],
  shares: [setCards, kind(() => "color", TEXT)],
  countSets: [distinctSetCards],
  differences: [setCards],
  Contest: [
    also(mode, [engine.Puzzle, '"puzzle"']),
    also(
      listOf(() => [0, 5], whole(0, -1, 7)),
      [[0], "1"],
      [[0, 0, 0, 0, 0], "5"],
    ),
    flag,
  ],
  "Contest#claim": [seat, time],
  "Contest#refusalFor": [seat, time],
  "Contest#pick": [seat, time, flag],
  "Contest#timeOut": [seat, time],
  winnersOf: [listOf(() => [1, 2], whole(0, -1))],
  computerMove: [
    whole(1, 0, 9),
    seed,
    also(
      listOf(() => [SET, SET], setCards),
      [[], "0"],
    ),
  ],
  "Ultra.reveal": [fourCards],
  "Nine.reveal": [fourCards],
  "Ghost.missing": [
    also(
      listOf(() => engine.range(0, 6).map(SetCard.fromIndex), setCard),
      ...sized(0, 3, 7),
    ),
  ],

  Card: [whole(0, -1, 4), whole(1, 0, 100)],
  "Card.fromIndex": [whole(0, -1, 396)],
  "Card#equals": [anything],
  Die: [optional(random)],
  Deck: [optional(whole(1, 0, 100))],
  "Deck.of": [cards],
  "Deck#get": [whole(0, -1, 8)],
  "Deck#contains": [card],
  "Deck#containsAll": [pile],
  "Deck#add": [card],
  "Deck#addAll": [pile],
  "Deck#remove": [card],
  "Deck#removeAll": [pile],
  "Deck#shuffle": [optional(shuffler)],
  "Deck#deal": [whole(1, -1)],
  "Deck#isAllOne": [kind(() => "suit", ["color", '"color"'])],
  "Deck#print": [optional(callback(() => {}))],
  Game: [optional(ranks), optional(seed), rules],
  "Game.dealOf": [ranks, seed],
  "Game.fromDeal": [deal, rulesOrIndex],
  "Game#apply": [anything],
  "Game#play": [callback(coach)],
  judgeMeld: [cards],
  hasMeld: [cards],
  kindsIn: [cards],
  bestMelds: [hand],
  solvePar: [order, dice, rules],
  advise: [view],
  coach: [view],
  analyse: [deal, moves, rules],
  solveFrom: [deal, moves, whole(2, -1)],
  foresightOf: [seed],
  isForesightPuzzle: [seed],
};

/** The methods that a caller passes nothing: they take no argument, or are private. */
const WITHOUT_ARGUMENTS = {
  QuadCard: "getCardIndex",
  SetDeck: "hasNextCard nextCard getCardsLeft peek iterator",
  SetGame: `getSlotCount getApartCount getCardsInPlay getCardsLeft getSelectedCardCount isPickFull
    clearSelection isSet getFault replaceSelectedCards canSwap getPicks hasPick getFound getMisses
    isOver`,
  Contest: "getSeats getClaim getDealtAt reward punish delay checkMove",
  Card: "getSuit getRank getCardIndex toString",
  Die: "getValue roll toString",
  Deck: `size hasCards removeFirst removeLast isKind isSeq sortBySuit sortByRank toString
    toArray positionOf`,
  Game: "view isOver lay roll take draw discard meld holds shed",
};
const RULES_OF_A_MODE = /\.(deal|judge|take)$/;

const INSTANCES = {
  SetCard: () => SET[0],
  SetDeck() {
    const deck = new SetDeck(false);
    deck.bringForward([SetCard.fromIndex(80)]);
    deck.nextCard();
    return deck;
  },
  SetGame: () => new SetGame(new SetDeck(false)),
  Contest: () => new engine.Contest(Classic, [0, 0], true),
  Card: () => H7,
  Deck: () => new Deck(2),
  Game: () => new Game(3, "A"),
};

/** The function that a row names, and the object that it acts on. */
function open(name) {
  const [owner, member] = name.split(/[.#]/);
  const self = name.includes("#") ? INSTANCES[owner]() : Reflect.get(engine, owner);
  if (member) return [(...args) => self[member](...args), self];
  return [(...args) => (/^[A-Z]/.test(owner) ? new self(...args) : self(...args))];
}

test("every export, and every method of one, has a row", () => {
  const functionsOf = (object) =>
    Object.getOwnPropertyNames(object ?? {}).filter(
      (key) => key !== "constructor" && typeof object[key] === "function",
    );
  const exported = Object.entries(engine).flatMap(([name, value]) => [
    ...(typeof value === "function" ? [name] : []),
    ...functionsOf(value).map((key) => `${name}.${key}`),
    ...functionsOf(value.prototype).map((key) => `${name}#${key}`),
  ]);
  const listed = Object.entries(WITHOUT_ARGUMENTS).flatMap(([owner, names]) =>
    names.split(/\s+/).map((name) => `${owner}#${name}`),
  );
  expect([...Object.keys(ARGUMENTS), ...listed].sort()).toEqual(
    exported.filter((name) => !RULES_OF_A_MODE.test(name)).sort(),
  );
});

test.each(Object.entries(ARGUMENTS))(
  "%s refuses a bad argument by its value, and changes nothing",
  (name, kinds) => {
    const good = () => kinds.map((each) => each.good());
    open(name)[0](...good());
    for (const [place, { bad }] of kinds.entries()) {
      for (const [value, shown] of bad) {
        const [call, self] = open(name);
        const args = good();
        const state = () => JSON.stringify([self, args]);
        const before = state();
        const refused = () => call(...args.with(place, value));
        const label = `argument ${place + 1} as ${shown}`;
        expect(refused, label).toThrow(RangeError);
        expect(refused, label).toThrow(`, not ${shown}`);
        expect(state(), label).toBe(before);
      }
    }
  },
);

test("the error names the argument, what it must be, and what it was", () => {
  expect(() => engine.unseededRandom(NaN)).toThrow(
    "bound must be a whole number from 1 to 9007199254740991, not NaN",
  );
  expect(() => new SetGame(new SetDeck(), "classic")).toThrow(
    'mode must be a SetMode, such as Classic, not "classic"',
  );
});

test("a die keeps its face when its Random goes wrong", () => {
  const faces = [2, 6];
  const die = new Die(() => faces.shift());
  expect(() => die.roll()).toThrow("from 0 to 5, not 6");
  expect(die.getValue()).toBe(3);
});

test.each([
  [null, "unknown-move"],
  ["roll", "unknown-move"],
  [{ type: "meld" }, "unknown-move"],
  [{ type: "meld", cards: [null, 7] }, "card-not-in-hand"],
  [{ type: "discard" }, "card-not-in-hand"],
])("apply refuses %j as %s, and play throws", (move, refusal) => {
  const game = Game.fromDeal({ order: order.good(), dice: [move?.type === "discard" ? 1 : 2] });
  game.apply({ type: "roll" });
  const before = game.view();
  expect(game.apply(move)).toBe(refusal);
  expect(() => game.play(() => move)).toThrow(RangeError);
  expect(game.view()).toEqual(before);
});

describe("what is not an array, but does the work of one, is allowed:", () => {
  test("typed arrays and strings", () => {
    const typed = Int8Array.of(-1, 2, 2);
    expect([engine.countPositive(typed), engine.hasLengthTwoRun(typed)]).toEqual([2, true]);
    expect([engine.getLongestRun("abbb"), engine.itemAt("abc", 1)]).toEqual([3, "b"]);
  });

  test("a Deck as a hand or a meld", () => {
    const four = new Deck(1);
    expect([engine.hasMeld(four), engine.kindsIn(four)]).toEqual([true, [[...four]]]);
    const game = Game.fromDeal(deal.good());
    game.apply({ type: "roll" });
    expect(game.apply({ type: "meld", cards: four })).toBeUndefined();
  });
});

test("bringForward knows a card by its value", () => {
  const deck = new SetDeck(false);
  deck.bringForward([new SetCard(3, 3, 3, 3)]);
  expect([deck.getCardsLeft(), deck.nextCard().getCardIndex()]).toEqual([81, 80]);
});
