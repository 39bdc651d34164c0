import { digestOf, overviewOf } from "../../../src/play/stats/digest.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { entriesOf } from "../../../src/play/stats/standing.ts";
import { attemptsAt } from "../../../src/play/stats/streaks.ts";
import { totalsOf } from "../../../src/play/stats/totals.ts";

/** These work from scratch, with no storage. */
export const digestOfAll = (results, ratings = []) =>
  digestOf(totalsOf(entriesOf(results, ratings)));
export const overviewOfAll = (results, ratings = []) =>
  overviewOf(totalsOf(entriesOf(results, ratings)));

export const marksOf = (game, rows) =>
  new Map([...attemptsAt(game, rows)].map(([day, [, , mark]]) => [day, mark]));

/** How each day of a daily game went, as Home is told. */
export async function marksIn({ repository }, game) {
  return marksOf(game, (await new Ledger(repository).overview()).days);
}

/** The statistics once par, medals and blind spots have been worked out. */
export async function studied(ledger) {
  await ledger.study();
  return ledger.digest();
}
