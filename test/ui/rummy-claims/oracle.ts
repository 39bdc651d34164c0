// The rules of Rummy and searches over them, sharing no code with the engine. A card is its index.

export const rankOf = (card) => (card >> 2) + 1;
export const less = (cards, others) => cards.filter((card) => !others.includes(card));
export const ofRank = (cards, rank) => cards.filter((card) => rankOf(card) === rank);
export const areSame = (some, others) =>
  some.length === others.length && less(some, others).length === 0;

export function loneIn(hand) {
  const counts = [];
  for (const card of hand) counts[card >> 2] = (counts[card >> 2] ?? 0) + 1;
  return hand.filter((card) => counts[card >> 2] === 1);
}

export const isKind = (cards) => cards.length >= 2 && new Set(cards.map(rankOf)).size === 1;
export const isRun = (cards) =>
  cards.length >= 3 &&
  cards.toSorted((a, b) => a - b).every((card, i, all) => card === all[0] + 4 * i);

/** The runs among the cards that use this one. A run of six or more is two shorter ones. */
export function runsThrough(card, cards) {
  const runs = [];
  for (let low = card; low > card - 20 && cards.includes(low); low -= 4) {
    for (const run = []; run.length < 5 && cards.includes(low + 4 * run.length); ) {
      run.push(low + 4 * run.length);
      if (run.length >= 3 && run.includes(card)) runs.push([...run]);
    }
  }
  return runs;
}

/** Whether all melds but cards that `mayLeave` allows. A lone card must go in a run or be left. */
function splits(hand, mayLeave, left = []) {
  const lone = loneIn(hand);
  if (lone.length === 0) return true;
  const stuck = lone.filter((card) => runsThrough(card, hand).length === 0);
  const leaving = (cards) =>
    mayLeave([...left, ...cards]) && splits(less(hand, cards), mayLeave, [...left, ...cards]);
  if (stuck.length > 0) return leaving(stuck);
  const inRun = runsThrough(lone[0], hand).some((run) => splits(less(hand, run), mayLeave, left));
  return inRun || leaving([lone[0]]);
}

export function fewestLeft(hand) {
  let most = 0;
  while (!splits(hand, (left) => left.length <= most)) most++;
  return most;
}

export const meldsWhole = (hand) => splits(hand, () => false);

/** Whether one meld could hold this card and one from the stock. */
export function canMeldWithNew(card, { hand, stock }) {
  const reaches = (step) => {
    let next = card + step;
    while (hand.includes(next)) next += step;
    return stock.includes(next);
  };
  const canRun = runsThrough(card, [...hand, ...stock]).length > 0;
  return ofRank(stock, rankOf(card)).length > 0 || (canRun && (reaches(4) || reaches(-4)));
}

export function choose(items, count) {
  if (count === 0) return [[]];
  if (items.length < count) return [];
  const [first, ...rest] = items;
  return [...choose(rest, count - 1).map((some) => [first, ...some]), ...choose(rest, count)];
}

export const indexOf = ({ rank, suit }) => 4 * (rank - 1) + suit;

export function dealt({ order, dice }, market) {
  const cards = order.map(indexOf);
  const [hand, stock] = [cards.slice(0, 7), cards.slice(7)];
  return { market, dice, hand, stock, offer: [], drawn: [], round: 0, phase: "roll" };
}

export function rolled(table) {
  if (table.phase === "take" || table.phase === "over") throw new Error("No roll is allowed");
  const die = table.stock.length > 0 ? table.dice[table.round] : 1;
  const up = table.stock.slice(0, die === 1 ? 0 : die + (table.market ? 2 : 0));
  const next = { ...table, die, round: table.round + 1, stock: table.stock.slice(up.length) };
  if (up.length > die) return { ...next, phase: "take", offer: up, drawn: [] };
  return { ...next, phase: die > 1 ? "meld" : "discard", hand: [...table.hand, ...up], drawn: up };
}

export function taking(table, cards) {
  const { phase, hand, stock, offer, die } = table;
  const passed = less(offer, cards);
  if (phase !== "take" || cards.length !== die || passed.length !== offer.length - die)
    throw new Error("That is no take");
  const piles = { hand: [...hand, ...cards], stock: [...stock, ...passed], offer: [] };
  return { ...table, ...piles, drawn: cards, phase: "meld" };
}

/** After a discard, or after any number of whole melds. */
export function shedding(table, cards) {
  if (cards.length === 0) return table;
  const hand = less(table.hand, cards);
  const isLegal =
    table.phase === "discard" ? cards.length === 1 : table.phase === "meld" && meldsWhole(cards);
  if (!isLegal || hand.length + cards.length !== table.hand.length)
    throw new Error("Those cards can't be shed");
  const phase = table.phase === "discard" ? "roll" : "meld";
  return { ...table, hand, phase: hand.length > 0 ? phase : "over" };
}

/** The table before the engine's moves, and after each. */
export function tablesOf(start, moves) {
  const tables = [start];
  for (const { type, card, cards = card ? [card] : [] } of moves) {
    const make = { roll: rolled, take: taking }[type] ?? shedding;
    tables.push(make(tables.at(-1), cards.map(indexOf)));
  }
  return tables;
}

/** Whether any play at all goes out by the round `last`. It tries every take. */
export function canGoOutBy(start, last) {
  if (start.round > last || start.phase === "over") return start.round <= last;
  const rolls = start.dice.slice(0, last).map((die, i) => ({ die, round: i + 1 }));
  const ones = rolls
    .filter(({ die, round }) => die === 1 && round > start.round)
    .map(({ round }) => round);
  if (start.phase === "discard") ones.unshift(start.round);
  const arrivals = [];
  const mayLeave = (left) =>
    left
      .map((card) => ones.filter((round) => round > (arrivals[card] ?? 0)).length)
      .sort((a, b) => a - b)
      .every((chances, i) => chances > i);

  function from(table, canMeld) {
    const { phase, hand, offer, stock, die, round } = table;
    if (phase === "take")
      return choose(offer, die).some((cards) => from(taking(table, cards), true));
    if (table !== start) for (const card of table.drawn) arrivals[card] = round;
    const draws = rolls.slice(round).filter((roll) => roll.die > 1);
    if (draws.length === 0 || stock.length === 0)
      return canMeld ? splits(hand, mayLeave) : hand.length <= ones.length;
    const inSight = draws.reduce((total, roll) => total + roll.die + (table.market ? 2 : 0), 0);
    const all = [...hand, ...stock.slice(0, inSight)];
    const hopeless = loneIn(all).filter(
      (card) => hand.includes(card) && runsThrough(card, all).length === 0,
    );
    if (!mayLeave(hopeless)) return false;
    const next = rolled(table);
    return from(next, canMeld || next.die > 1);
  }
  return from(start, start.phase === "meld");
}
