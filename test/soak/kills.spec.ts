import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect } from "../e2e/support/fixtures.ts";
import { GAME_OVER, KILL_AFTER_MS, onScreen, test, watchMove } from "../e2e/support/kill.ts";
import { endedGames, storeRecords } from "../e2e/support/storage.ts";
import { modes, rummy, set, together } from "./moves.ts";

const MAX_KILLS = 5000;
const TIME_PER_KILL_MS = 10_000;
const KILLS = Number(process.env.KILLS ?? 200);
if (!Number.isInteger(KILLS) || KILLS < 1 || KILLS > MAX_KILLS)
  throw new Error(`KILLS must be a whole number from 1 to ${MAX_KILLS}, not ${process.env.KILLS}`);

const generator = xoroshiro128plus(1);
const random = (bound) => uniformInt(generator, 0, bound - 1);

/** One game after another of one kind, and what the player last saw of them. */
class Series {
  deal = 0;
  seen = undefined;
  /** The seeds of the games that were seen to end. */
  ended = [];

  constructor(game) {
    this.game = game;
  }

  get isOver() {
    return !this.seen || this.seen.includes(GAME_OVER);
  }

  get seed() {
    return `${this.game.name.toUpperCase()}${this.deal}`;
  }

  async check(page) {
    if (!this.seen) return;
    const player = new this.game.Player(page);
    await page.goto(this.game.address(this.deal));
    await expect
      .poll(() => onScreen(player), { message: `${this.seed} is as it was`, intervals: [20] })
      .toEqual(this.seen);
  }

  /** Plays a few moves, stopping at the game's end, and kills the browser after the last. */
  async playUntilKilled(page, victim) {
    const { game } = this;
    const player = new game.Player(page);
    if (this.isOver) {
      this.deal++;
      await page.goto("about:blank");
      await player.visit(game.address(this.deal) + game.query(this.seed, this.deal));
    } else await this.check(page);

    for (let left = random(game.mostMoves); ; left--) {
      const [name, move] = await game.nextMove(player, random);
      const { seen, tappedAt } = await watchMove(player, move);
      this.seen = seen;
      if (left > 0 && !this.isOver) continue;
      const delay = await victim.kill(tappedAt);
      if (this.isOver) this.ended.push(this.seed);
      return { move: `${game.name}: ${name}${this.isOver ? ", ending the game" : ""}`, delay };
    }
  }
}

function summarise(kills, results, seconds) {
  const delays = kills.map(({ delay }) => Math.round(delay)).sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))];
  const moves = kills.map(({ move }) => move).sort();
  return [
    `${kills.length} of ${KILLS} kills lost no move, in ${Math.round(seconds)} s.`,
    `${results} games ended, each with exactly one result.`,
    `From tap to kill: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms.`,
    ...[...new Set(moves)].map(
      (move) => `${String(moves.filter((each) => each === move).length).padStart(5)}  ${move}`,
    ),
  ].join("\n");
}

test(`no move is lost in ${KILLS} kills, each ${KILL_AFTER_MS} ms after a move`, async ({
  victim,
}) => {
  test.setTimeout(60_000 + KILLS * TIME_PER_KILL_MS);
  const started = performance.now();
  const all = [set, rummy, together, modes].map((game) => new Series(game));
  const survived = [];
  let results = [];
  let page = await victim.open();
  // So that every tap on Roll is a move.
  await storeRecords(page, { settings: { version: 2, rollUnasked: true } });
  try {
    while (survived.length < KILLS) {
      const series = all[survived.length % all.length];
      const kill = await series.playUntilKilled(page, victim);
      page = await victim.open();
      await series.check(page);
      const stored = (await endedGames(page)).map(({ seed }) => seed).sort();
      expect(stored).toEqual(all.flatMap(({ ended }) => ended).sort());
      results = stored;
      survived.push(kill);
      if (survived.length % 25 === 0) console.log(`${survived.length} kills…`);
    }
  } finally {
    if (survived.length > 0)
      console.log(summarise(survived, results.length, (performance.now() - started) / 1000));
  }
});
