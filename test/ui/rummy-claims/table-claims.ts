// What the table and its hints say. A scene has the oracle's `table`, and in Foresight the `par`.

import {
  areSame,
  canGoOutBy,
  canMeldWithNew,
  choose,
  fewestLeft,
  isKind,
  isRun,
  less,
  loneIn,
  meldsWhole,
  ofRank,
  rankOf,
  rolled,
  runsThrough,
  shedding,
  taking,
} from "./oracle.ts";

const isMelding = ({ phase }) => phase === "meld";
const hasMeld = ({ hand }) => fewestLeft(hand) < hand.length;
const isLone = ({ hand }, card) => loneIn(hand).includes(card);
const mayKeep = ({ phase, stock }) => phase === "discard" && stock.length > 0;
const isLastChance = (table) => isMelding(table) && table.stock.length === 0;
const toCome = ({ stock }, rank) => ofRank(stock, rank).length;
const rollsLeft = ({ table, par }) => table.dice.slice(table.round, par);
const isLeftOver = ({ hand }, card) => fewestLeft(less(hand, [card])) < fewestLeft(hand);
const isHeldAndFree = (table, card) => mayKeep(table) && table.hand.includes(card);

export const canGoOutNow = (table) =>
  isMelding(table) ? meldsWhole(table.hand) : table.phase === "discard" && table.hand.length === 1;

/** Whether the `pointed` cards are so many runs, with this one among them. */
export const areRuns = (pointed, count, run) =>
  less(run, pointed).length === 0 &&
  pointed.filter((card) => !pointed.includes(card - 4)).length === count &&
  pointed.every((card) => runsThrough(card, pointed).length > 0);

/** The cards that stay once the `pointed` runs are laid, and then the kinds, if there are so many. */
function leftAfter({ table, pointed }, kinds) {
  const rest = shedding(table, pointed).hand;
  const count = new Set(less(rest, loneIn(rest)).map(rankOf)).size;
  return Math.min(count, 2) === kinds ? loneIn(rest).length : Number.NaN;
}

/** Each way to say what to lay, before an ending that says what it will leave. */
function layings(ending, check) {
  const runs = {
    "Lay the run RUN": (pointed, [run]) => areRuns(pointed, 1, run),
    "Lay N runs, starting with RUN": (pointed, [n, run]) => areRuns(pointed, n, run),
  };
  const claim =
    (areLaid, kinds) =>
    (scene, ...said) =>
      areLaid(scene.pointed, said) && check(scene.table, leftAfter(scene, kinds), said.at(-1));
  const none = (pointed) => pointed.length === 0;
  return Object.fromEntries([
    [`Lay your kind ${ending}`, claim(none, 1)],
    [`Lay your kinds ${ending}`, claim(none, 2)],
    ...Object.entries(runs).flatMap(([start, areLaid]) => [
      [
        `${start}(, then the kind,) ${ending}`,
        (...all) => claim(areLaid, 0)(...all) || claim(areLaid, 1)(...all),
      ],
      [`${start}, then the kinds, ${ending}`, claim(areLaid, 2)],
    ]),
  ]);
}

const goesOutByRuns = (scene, n, run) =>
  areRuns(scene.pointed, n, run) && loneIn(shedding(scene.table, scene.pointed).hand).length === 0;

/** In Foresight, advice must keep par in reach. */
const keepsPar = ({ par }, table) => !par || canGoOutBy(table, par);

export const HINTS = {
  "There is nothing to decide yet.": ({ table }) =>
    table.phase === "roll" || (isMelding(table) && !hasMeld(table)),
  "Roll the die: it is the only move.": ({ table }) =>
    table.phase === "roll" || (isMelding(table) && !hasMeld(table)),
  "You can go out this round.": ({ table }) => canGoOutNow(table),
  "No card is alone in its rank, so your kinds take you out.": ({ table }) =>
    isMelding(table) && loneIn(table.hand).length === 0,
  "Lay the run RUN, and no card is left alone.": (scene, run) => goesOutByRuns(scene, 1, run),
  "Lay N runs, starting with RUN, and no card is left alone.": goesOutByRuns,
  "Discard the CARD: it is your last card.": ({ table }, card) =>
    shedding(table, [card]).phase === "over",
  "You can’t go out yet, so there is no hurry to meld.": ({ table }) =>
    !canGoOutNow(table) && hasMeld(table) && table.stock.length > 0,
  "Hold and roll: melding leaves N card(s), and held cards can match new ones.": ({ table }, n) =>
    fewestLeft(table.hand) === n && table.hand.some((card) => canMeldWithNew(card, table)),
  "Hold and roll: melding leaves N card(s), and can wait for the last draw.": ({ table }, n) =>
    fewestLeft(table.hand) === n && table.stock.length > 0,
  "You have nothing to meld yet.": ({ table }) => !hasMeld(table) && table.stock.length > 0,
  "Roll again: you hold no two of a rank, and no three in a row of one suit.": ({ table }) =>
    !hasMeld(table),
  "You can get down to one card, and here it is worth it.": ({ table }) =>
    isMelding(table) && fewestLeft(table.hand) === 1,
  ...layings("and hope to go out on a 1.", (table, left) => table.stock.length > 0 && left === 1),
  "This is your last chance to meld.": ({ table }) => isLastChance(table) && hasMeld(table),
  ...layings("to leave N card(s).", (table, left, n) => left === n && n === fewestLeft(table.hand)),
  "You have nothing left to meld.": ({ table }) => isLastChance(table) && !hasMeld(table),
  "Play out: each card costs a round now, and you hold N.": ({ table }, n) =>
    table.stock.length === 0 && table.hand.length === n,

  "One of your cards is worth discarding.": ({ table, pointed }) =>
    isHeldAndFree(table, pointed[0]),
  "Discard the CARD: your other N(s) (is|are) needed for (a run|runs).": ({ table }, card, rank) =>
    rankOf(card) === rank &&
    isLeftOver(table, card) &&
    less(ofRank(table.hand, rank), [card]).every(
      (other) => runsThrough(other, table.hand).length > 0,
    ) &&
    fewestLeft(less(table.hand, ofRank(table.hand, rank))) >= fewestLeft(table.hand),
  "Discard the CARD: the other three Ns are gone.": ({ table }, card, rank) =>
    rankOf(card) === rank && isLone(table, card) && toCome(table, rank) === 0,
  "Discard the CARD: it is alone, and only N more N(s) can come.": ({ table }, card, n, rank) =>
    rankOf(card) === rank && isLone(table, card) && toCome(table, rank) === n,
  "Discard the CARD: it is alone in its rank, and far from a run.": ({ table }, card) =>
    isLone(table, card) && [-8, -4, 4, 8].every((gap) => !table.hand.includes(card + gap)),
  "Discard the CARD: it is alone in its rank, and you need it least.": ({ table }, card) =>
    isLone(table, card),
  "None of your cards is worth discarding.": ({ table }) => mayKeep(table) && table.hand.length > 1,
  "Keep them all and roll: every card already fits into a meld.": ({ table }) =>
    meldsWhole(table.hand),
  "Keep them all, even the CARD: N more N(s) can come to match it.": ({ table }, card, n, rank) =>
    isHeldAndFree(table, card) && rankOf(card) === rank && toCome(table, rank) === n,
  "Keep them all, even the CARD: a run may yet use it.": ({ table }, card) =>
    runsThrough(card, [...table.hand, ...table.stock]).length > 0,
  "Keep them all, even the CARD: it may yet join your other N(s).": ({ table }, card, rank) =>
    rankOf(card) === rank && isHeldAndFree(table, card) && !isLone(table, card),

  "One way of taking goes out this round.": ({ table, pointed }) =>
    canGoOutNow(taking(table, less(table.offer, pointed))),
  "The coach’s take leaves N card(s) out of any meld.": ({ table, pointed }, n) =>
    fewestLeft(taking(table, less(table.offer, pointed)).hand) === n &&
    !choose(table.offer, table.die).some((cards) => canGoOutNow(taking(table, cards))),
  "Leave the CARDS.": (scene, cards) =>
    areSame(cards, scene.pointed) &&
    keepsPar(scene, taking(scene.table, less(scene.table.offer, cards))),

  "Par can still be made from here.": ({ table, par }) => canGoOutBy(table, par),
  "Par can no longer be made from here.": ({ table, par }) => !canGoOutBy(table, par),
  "Undo, and choose differently.": ({ canUndo }) => canUndo,
  "Keep all your cards, and roll.": (scene) => keepsPar(scene, rolled(scene.table)),
  "Discard the CARD.": (scene, card) => keepsPar(scene, shedding(scene.table, [card])),
  "Lay the CARDS.": (scene, cards) =>
    (isKind(cards) || isRun(cards)) && keepsPar(scene, shedding(scene.table, cards)),
};

function rescues({ hand }, card, other) {
  return (
    rankOf(other) === rankOf(card) ||
    runsThrough(card, [...hand, other]).some((run) => run.includes(other) && run.length === 3)
  );
}
const rescuers = ({ table, selected: [card] }) =>
  table.stock.filter((other) => rescues(table, card, other));
const isMarked = (scene) =>
  isLone(scene.table, scene.selected[0]) && areSame(scene.marked, rescuers(scene));

/** Whether the ranks, listed or counted, are those alone in one hand and not in the other. */
function namesRanks(said, hand, other) {
  const ranks = less(loneIn(hand).map(rankOf), loneIn(other).map(rankOf));
  const numbers = (said?.match(/\d+/g) ?? []).map(Number);
  return said?.endsWith("cards") ? numbers[0] === ranks.length : areSame(numbers, ranks);
}

/** Each shape of meld with each effect that laying it can have. */
function selections(start, isShape) {
  const check = ({ table, selected }, n, saved, stranded) => {
    const after = less(table.hand, selected);
    return (
      isMelding(table) &&
      isShape(selected, n) &&
      namesRanks(saved, table.hand, after) &&
      namesRanks(stranded, after, table.hand)
    );
  };
  return {
    [start]: check,
    [`${start}: leaves RANKS alone`]: (scene, n, stranded) => check(scene, n, undefined, stranded),
    ...(start !== "A kind of N" && {
      [`${start}: takes care of RANKS`]: check,
      [`${start}: takes care of RANKS, leaves RANKS alone`]: check,
    }),
  };
}

const takenBy = ({ table, selected }) => less(table.offer, selected);

export const STATUS = {
  "Roll the die to start.": ({ table }) => table.round === 0 && !table.market,
  "Roll. Two extra cards turn up, and you choose.": ({ table }) =>
    table.round === 0 && table.market,
  "Plan your takes, then roll.": ({ table, par }) => table.round === 0 && par > 0,
  "You drew N.": ({ table }, n) => table.drawn.length === n,
  "You took N.": ({ table }, n) => table.market && table.drawn.length === n,
  "N card(s) left.": ({ table }, n) => table.hand.length === n,
  "No card is alone: you can go out!": ({ table }) =>
    isMelding(table) && loneIn(table.hand).length === 0,
  "Hold and roll, or meld now.": ({ table, par }) =>
    isMelding(table) && hasMeld(table) && table.stock.length > 0 && table.round !== par,
  "Nothing to meld, so roll.": ({ table, par }) =>
    !hasMeld(table) && table.stock.length > 0 && table.round !== par,
  "The deck is empty: meld now, then play out.": ({ table }) =>
    isLastChance(table) && hasMeld(table),
  "The deck is empty: play out.": ({ table }) => isLastChance(table) && !hasMeld(table),
  "You rolled a 1. Discard a card, or keep them all and roll.": ({ table, par }) =>
    mayKeep(table) && table.round !== par,
  "You discarded the CARD. Roll again.": ({ table, before, par }, card) =>
    areSame(less(before.hand, table.hand), [card]) && table.round !== par,
  "Tap N of the blue cards to leave, and take the other N.": ({ table }, leave, take) =>
    take === table.die && leave + take === table.offer.length,
  "Tap one more blue card to leave.": (scene) => takenBy(scene).length === scene.table.die + 1,
  "Take the other N, or tap a different card to leave.": (scene, n) =>
    takenBy(scene).length === n && n === scene.table.die,

  "That is your whole hand!": ({ table, selected }) => shedding(table, selected).phase === "over",
  "Alone: the marked card would rescue it.": (scene) =>
    isMarked(scene) && scene.marked.length === 1,
  "Alone: any marked card would rescue it.": (scene) => isMarked(scene) && scene.marked.length > 1,
  "Alone, and no one card can rescue it.": (scene) =>
    isMarked(scene) &&
    scene.marked.length === 0 &&
    runsThrough(scene.selected[0], scene.table.hand).length === 0,
  "Discard it, or keep them all and roll.": ({ table, selected }) =>
    isHeldAndFree(table, selected[0]),
  "Nothing can be laid until you roll 2 to 6.": ({ table }) => table.phase === "roll",
  "Not a meld yet.": ({ selected }) => !meldsWhole(selected),
  ...selections("A kind of N", (cards, n) => isKind(cards) && cards.length === n),
  ...selections("A run of N", (cards, n) => isRun(cards) && cards.length === n),
  ...selections(
    "N melds",
    (cards, n) =>
      meldsWhole(cards) && !isKind(cards) && !isRun(cards) && n >= 2 && 2 * n <= cards.length,
  ),

  "Not a meld: each card needs a kind or a run.": ({ selected }) => !meldsWhole(selected),
  "Not a meld: a run can have no gap.": ({ selected }) =>
    !meldsWhole(selected) &&
    selected.length >= 3 &&
    selected.every((card) => card % 4 === selected[0] % 4),
  "Not a meld: a run needs three cards.": ({ selected }) =>
    selected.length === 2 && selected[0] % 4 === selected[1] % 4,
  "Select two of one rank, or three in a row of one suit.": ({ table, selected }) =>
    isMelding(table) && selected.length < 2,

  "Only a 1 is to come, so meld all but one card now.": (scene) =>
    isMelding(scene.table) && `${rollsLeft(scene)}` === "1",
  "Only 1s are to come, so meld all but N cards now.": (scene, n) =>
    isMelding(scene.table) && rollsLeft(scene).join("") === "1".repeat(n),
  "This is the last round, and there is a way out. Look for runs.": ({ table, par }) =>
    table.round === par && canGoOutNow(table) && loneIn(table.hand).length > 0,
  "Discard your last card to go out.": ({ table }) =>
    table.phase === "discard" && canGoOutNow(table),
  "That missed par: a 1 sheds only one card. Undo, or try again.": ({ table, par }) =>
    table.round === par && table.die === 1 && !canGoOutBy(table, par),
  "That missed par: N card(s) (is|are) in no meld. Undo, or try again.": ({ table, par }, n) =>
    table.round === par && n > 0 && fewestLeft(table.hand) === n,

  "N alone": ({ table }, n) => loneIn(table.hand).length === n,
  "None alone": ({ table }) => loneIn(table.hand).length === 0,
  "every card has a partner": ({ table }) => loneIn(table.hand).length === 0,
  "pair them, or use runs": ({ table }) => loneIn(table.hand).length > 0,
  "One card from going out!": ({ table }) => fewestLeft(table.hand) === 1,
  "N → N": (scene, before, after) =>
    loneIn(scene.table.hand).length === before &&
    loneIn([...scene.table.hand, ...takenBy(scene)]).length === after,
  "alone, if you take": (scene) => takenBy(scene).length === scene.table.die,
  "Out in N": ({ par, shown }, n) => n === par && shown.length === par,
  "try N": ({ misses }, n) => n === misses + 1,
  "all is on show": ({ table, shown }) =>
    shown.slice(table.round).every(({ undecided }) => undecided === 0),
  "some cards return": ({ table, shown }) =>
    shown.slice(table.round).some(({ undecided }) => undecided > 0),
};

/** A scene also has the `later` tables, after each roll to come, for one way of taking. */
const turnedUp = ({ later }, n) => (later[n].phase === "take" ? later[n].offer : later[n].drawn);
export const ROUNDS = {
  "Round N: a 1, and no cards": ({ later }, n) => later[n].die === 1,
  "Round N: a N, offering CARDS": (scene, n, die, cards) =>
    scene.later[n].die === die && areSame(cards, turnedUp(scene, n)),
  "Round N: a N, offering CARDS and N card(s) left in an earlier round": (
    scene,
    n,
    die,
    cards,
    more,
  ) =>
    scene.later[n].die === die &&
    less(turnedUp(scene, n), cards).length === more &&
    less(cards, turnedUp(scene, n)).length === 0,
};
