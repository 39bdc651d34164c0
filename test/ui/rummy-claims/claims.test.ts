// Every sentence of Rummy, checked against the cards. GAMES=3000 plays so many games of each mode.

import { beforeAll, describe, expect, it } from "vitest";
import { FORESIGHT_LADDER } from "../../../src/engine/index.ts";
import { PLAYERS } from "./players.ts";
import { Reader } from "./reading.ts";
import { REVIEW } from "./review-claims.ts";
import { sit } from "./sitting.ts";
import { HINTS, ROUNDS, STATUS } from "./table-claims.ts";

const GAMES = Number(process.env.GAMES ?? 8);
const WAYS = Object.keys(PLAYERS);
const RANKS = [13, 5, 7, 9, 3, 13, 4, 6, 20, 8, 11];

/** Games that meet the sentences which few games do. */
const RARE = [
  ["market", "X3GLSX", "hinted"],
  ["market", "EA7SZ5", "hinted"],
  ["foresight", FORESIGHT_LADDER[3], "alongPar", 4],
  ["market", "DR8MBP", "hoarding"],
  ["foresight", FORESIGHT_LADDER[3], "alongPar"],
  ["foresight", "F37", "careless"],
  ["foresight", "F37", "wilful"],
  ["foresight", "F67", "hinted"],
  ["foresight", "F9", "greedy"],
  [8, "J2266", "atRandom"],
  [5, "H517", "atRandom"],
  [8, "H332", "atRandom"],
  [6, "H312", "atRandom"],
  [7, "H202", "atRandom"],
  [5, "H386", "careless"],
  [5, "H248", "hasty"],
  [8, "H694", "hinted"],
  [4, "H17", "atRandom"],
  [7, "H290", "wilful"],
  [4, "H802", "atRandom"],
  [5, "H874", "hinted"],
  [7, "H294", "hinted"],
  [5, "H307", "atRandom"],
  ["market", "H211", "careless"],
  [5, "H608", "hasty"],
  [5, "H516", "careless"],
  ["market", "H126", "careless"],
  ["market", "H194", "hinted"],
  ["market", "H652", "atRandom"],
];

/** No game is known to say this: the coach lays all but one card only after a mistake. */
const NEVER_SAID = /^The par line laid all but one card/;

const readers = {
  hints: new Reader(HINTS),
  status: new Reader(STATUS),
  rounds: new Reader(ROUNDS),
  review: new Reader(REVIEW),
};

beforeAll(
  async () => {
    // Its cards come round again. Seven rounds are too many to try every take of.
    await sit(
      { status: readers.status, rounds: readers.rounds },
      "foresight",
      "LJPUGG",
      "atRandom",
    );
    for (const game of RARE) await sit(readers, ...game);
    for (let i = 0; i < GAMES; i++) {
      const givesUp = i % 5 === 4 ? i % 17 : undefined;
      for (const variant of [RANKS[i % RANKS.length], "market", "foresight"]) {
        const seed = (variant === "foresight" && FORESIGHT_LADDER[i / 3]) || `G${i}`;
        await sit(readers, variant, seed, WAYS[i % WAYS.length], givesUp);
      }
    }
  },
  60_000 + 2000 * GAMES,
);

describe.each(Object.entries(readers))("%s", (_, reader) => {
  it("says nothing untrue", () => expect([...reader.untrue.values()].flat()).toEqual([]));
  it("says every kind of sentence that is checked", () =>
    expect(reader.unmet().filter((pattern) => !NEVER_SAID.test(pattern))).toEqual([]));
});
