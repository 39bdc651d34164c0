// What a review says. A scene has the `game` and the Par `line` as the oracle's tables, the `par`,
// and the `moments`. One of a moment has its `round` and `pointed` cards, and one of a step has the
// tables `before` and `after` it.

import {
  areSame,
  canGoOutBy,
  canMeldWithNew,
  fewestLeft,
  isRun,
  less,
  loneIn,
  meldsWhole,
  ofRank,
  rankOf,
  rolled,
  shedding,
  taking,
} from "./oracle.ts";
import { areRuns, canGoOutNow } from "./table-claims.ts";

const inRound = (tables, round) => tables.filter((table) => table.round === round);
const offerIn = (tables, round) => inRound(tables, round)[0];
/** Once the round's cards are drawn or taken. */
const handIn = (tables, round) => inRound(tables, round).find(({ phase }) => phase !== "take");
const endOf = (tables, round) => inRound(tables, round).at(-1);
const shedIn = (tables, round) => less(handIn(tables, round).hand, endOf(tables, round).hand);

const own = ({ game, round }) => handIn(game, round);
const ownShed = ({ game, round }) => shedIn(game, round);
const missedOut = (scene) =>
  canGoOutNow(own(scene)) && endOf(scene.game, scene.round).phase !== "over";
const missedRuns = (scene, n, run) =>
  missedOut(scene) &&
  areRuns(scene.pointed, n, run) &&
  loneIn(less(own(scene).hand, scene.pointed)).length === 0;
const laid = (scene, n) =>
  own(scene).phase === "meld" &&
  ownShed(scene).length === n &&
  areSame(scene.pointed, ownShed(scene));
const moreLeft = (scene) =>
  fewestLeft(endOf(scene.game, scene.round).hand) - fewestLeft(own(scene).hand);
const count = ({ moments }, verdict) =>
  moments.filter((moment) => moment.verdict === verdict).length;
const isOne = (scene) => own(scene).phase === "discard";
const passedUp = (scene, cards) =>
  isOne(scene) && areSame(scene.coach(own(scene)), cards) && !areSame(ownShed(scene), cards);

/** The table once these cards are shed, and the round is over. */
function closing(table, cards) {
  const after = shedding(table, cards);
  return after.phase === "over" ? after : rolled(after);
}

/** Whether the Par line sheds these cards in the round, where the game did something else. */
const parShed = (scene, cards) =>
  areSame(shedIn(scene.line, scene.round), cards) && !areSame(ownShed(scene), cards);
const parTook = (scene, cards) =>
  areSame(handIn(scene.line, scene.round).drawn, cards) && !areSame(own(scene).drawn, cards);
const parLaid = (scene, n) =>
  parShed(scene, shedIn(scene.line, scene.round)) &&
  endOf(scene.line, scene.round).hand.length === n &&
  scene.line[0].dice.slice(scene.round, scene.par).join("") === "1".repeat(n);

/** Foresight: the coach, in the Par line's place, would have missed par. */
function coachMisses({ line, round, par, coach }, isTake) {
  const table = (isTake ? offerIn : handIn)(line, round);
  return !canGoOutBy((isTake ? taking : closing)(table, coach(table)), par);
}
const coachAgrees = ({ line, round, coach }) =>
  areSame(coach(handIn(line, round)), shedIn(line, round));

/** Whether par was in reach after this round's roll, and not after its choice. */
function lostParIn({ game, par }, round) {
  const next = offerIn(game, round + 1) ?? endOf(game, round);
  return canGoOutBy(offerIn(game, round), par) && !canGoOutBy(next, par);
}
const keptBy = (scene, cards) =>
  parShed(scene, cards) && canGoOutBy(closing(own(scene), cards), scene.par);

const stranded = (scene, n) =>
  own(scene).stock.length === 0 && endOf(scene.game, scene.round).hand.length === n;

export const REVIEW = {
  "The coach found N mistake(s) and N (piece|pieces)( of )bad luck.": (scene, mistakes, luck) =>
    !scene.game[0].market && count(scene, "mistake") === mistakes && count(scene, "luck") === luck,
  "The coach found N mistake(s).": (scene, n) =>
    !scene.isForesight && count(scene, "mistake") === n,
  "Nothing to fault, and no bad luck to speak of.": ({ game, moments }) =>
    !game[0].market && moments.length === 0,
  "Par took foresight in round N.": (scene, round) =>
    coachMisses(
      { ...scene, round },
      scene.moments.some(({ kind }) => kind === "par-take"),
    ),
  "Par chose differently in round N.": ({ game, line }, round) =>
    !areSame(endOf(game, round).hand, endOf(line, round).hand),
  "There was no mistake in this try.": ({ game, par, moments }) =>
    moments.length === 0 && canGoOutBy(game.at(-1), par),
  "This try lost par by a mistake in round N.": (scene, round) =>
    scene.moments.length === 1 && lostParIn(scene, round),

  "You could have gone out here: no card was alone in its rank.": (scene) =>
    missedOut(scene) && loneIn(own(scene).hand).length === 0,
  "You could have gone out here: lay the run RUN, and no card is left alone.": (scene, run) =>
    missedRuns(scene, 1, run),
  "You could have gone out here: lay N runs, starting with RUN, and no card is left alone.":
    missedRuns,
  "You could have gone out here by discarding your last card, the CARD.": (scene, card) =>
    missedOut(scene) && areSame(own(scene).hand, [card]),
  "Taking the CARDS would have gone out here.": (scene, cards) =>
    canGoOutNow(taking(offerIn(scene.game, scene.round), cards)) && !canGoOutNow(own(scene)),
  "The coach would have taken the CARDS, for a better chance of going out soon.": (scene, cards) =>
    areSame(scene.coach(offerIn(scene.game, scene.round)), cards) &&
    !areSame(own(scene).drawn, cards) &&
    !canGoOutNow(own(scene)),

  "You laid these N cards too early. That broke up other melds, and left N more card(s) in none.": (
    scene,
    n,
    more,
  ) => laid(scene, n) && moreLeft(scene) === more,
  "You laid these N cards too early. In your hand, they could have made melds with the cards still to come.":
    (scene, n) =>
      laid(scene, n) &&
      moreLeft(scene) === 0 &&
      scene.pointed.some((card) => canMeldWithNew(card, own(scene))),
  "You laid these N cards too early. Holding them gave a better chance of going out soon.": (
    scene,
    n,
  ) => laid(scene, n) && own(scene).stock.length > 0,
  "The coach would have held these N cards, but laying them cost little.": (scene, n) =>
    laid(scene, n) && scene.coach(own(scene)).length === 0,
  "You discarded the CARD.": (scene, card) => isOne(scene) && areSame(ownShed(scene), [card]),
  "You kept every card.": (scene) =>
    ownShed(scene).length === 0 && !!offerIn(scene.game, scene.round + 1),
  "The coach would have discarded the CARD, for a better chance of going out soon.": (
    scene,
    card,
  ) => passedUp(scene, [card]),
  "The coach would have discarded the CARD, but yours was about as good a choice.": (scene, card) =>
    passedUp(scene, [card]),
  "The coach would have kept every card, for a better chance of going out soon.": (scene) =>
    passedUp(scene, []),
  "The coach would have kept every card, but yours was about as good a choice.": (scene) =>
    passedUp(scene, []),
  "N card(s) (was|were) stranded at the last chance to meld. The best melds would have saved N round(s).":
    (scene, n, saved) => stranded(scene, n) && fewestLeft(own(scene).hand) === n - saved,
  "N card(s) (was|were) stranded at the last chance to meld, and no melds could have left fewer. Each card left costs a round.":
    (scene, n) => stranded(scene, n) && fewestLeft(own(scene).hand) === n,

  "Discarding the CARD was sound, but unlucky: with it, you could have gone out in round N.": (
    scene,
    card,
    round,
  ) =>
    areSame(ownShed(scene), [card]) &&
    !canGoOutNow(handIn(scene.game, round)) &&
    canGoOutNow({ ...handIn(scene.game, round), hand: [...handIn(scene.game, round).hand, card] }),
  "Keeping the CARD was sound, but unlucky: without it, you could have gone out in round N.": (
    scene,
    card,
    round,
  ) =>
    isOne(scene) &&
    ownShed(scene).length === 0 &&
    own(scene).hand.includes(card) &&
    !canGoOutNow(handIn(scene.game, round)) &&
    canGoOutNow({
      ...handIn(scene.game, round),
      hand: less(handIn(scene.game, round).hand, [card]),
    }),
  "From here you could expect to go out in about N round(s). You played N more with no mistake: the cards were slow to come.":
    ({ game, round, moments }, expected, waited) =>
      expected > 0 &&
      waited > expected &&
      round + waited <= game.at(-1).round &&
      !moments.some(
        (moment) =>
          moment.verdict === "mistake" && moment.round >= round && moment.round <= round + waited,
      ) &&
      game.every(
        (table) =>
          table.round <= round ||
          table.round >= round + waited ||
          table !== handIn(game, table.round) ||
          !canGoOutNow(table),
      ),

  "Par took foresight here: it took the CARDS, knowing which cards would come.": (scene, cards) =>
    parTook(scene, cards) && coachMisses(scene, true),
  "Par took foresight here: it discarded the CARD, knowing which cards would come.": (
    scene,
    card,
  ) => parShed(scene, [card]) && coachMisses(scene),
  "Par took foresight here: it kept every card, knowing which cards would come.": (scene) =>
    parShed(scene, []) && coachMisses(scene),
  "Par took foresight here: it laid all but one card, knowing that a 1 was next.": (scene) =>
    parLaid(scene, 1) && coachMisses(scene),
  "Par took foresight here: it laid all but N cards, knowing that the next N rolls were 1s.": (
    scene,
    n,
    ones,
  ) => n === ones && parLaid(scene, n) && coachMisses(scene),
  "The par line took the CARDS here, as the coach would have.": (scene, cards) =>
    parTook(scene, cards) && areSame(scene.coach(offerIn(scene.line, scene.round)), cards),
  "The par line discarded the CARD here, as the coach would have, and the cards rewarded it.": (
    scene,
    card,
  ) => parShed(scene, [card]) && coachAgrees(scene),
  "The par line kept every card here, as the coach would have, and the cards rewarded it.": (
    scene,
  ) => parShed(scene, []) && coachAgrees(scene),
  "The par line laid all but one card here, as the coach would have, and then rolled a 1.": (
    scene,
  ) => parLaid(scene, 1) && coachAgrees(scene),

  "Par was lost here.": (scene) => lostParIn(scene, scene.round),
  "Taking the CARDS would have kept it.": (scene, cards) =>
    parTook(scene, cards) && canGoOutBy(taking(offerIn(scene.game, scene.round), cards), scene.par),
  "Discarding the CARD would have kept it.": (scene, card) => keptBy(scene, [card]),
  "Keeping every card would have kept it.": (scene) => keptBy(scene, []),
  "Laying all but N card(s) would have kept it.": (scene, n) =>
    parLaid(scene, n) && keptBy(scene, less(own(scene).hand, scene.pointed)),

  "Rolled a 1.": ({ after }) => after.phase === "discard",
  "Rolled N and drew N card(s).": ({ before, after }, die, n) =>
    after.die === die && after.hand.length === before.hand.length + n,
  "Rolled N, and N cards turned up.": ({ after }, die, n) =>
    after.die === die && after.offer.length === n,
  "Took the CARDS.": ({ before, after }, cards) => areSame(less(after.hand, before.hand), cards),
  "Discarded the CARD.": ({ before, after }, card) =>
    areSame(less(before.hand, after.hand), [card]),
  "Laid the run RUN.": ({ before, after }, run) =>
    isRun(run) && areSame(less(before.hand, after.hand), run),
  "Laid 1 kind, the Ns.": ({ before, after }, rank) =>
    areSame(less(before.hand, after.hand), less(ofRank(before.hand, rank), after.hand)),
  "Laid N kinds, N cards in all.": ({ before, after }, kinds, n) => {
    const cards = less(before.hand, after.hand);
    return cards.length === n && meldsWhole(cards) && new Set(cards.map(rankOf)).size === kinds;
  },
  "Out in N round(s).": ({ after }, n) => after.phase === "over" && after.round === n,
};
