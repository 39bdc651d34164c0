/** `test/bench/market.bench.ts` makes the lists. The last three are `FORESIGHT_LADDER`'s thirds. */
const SEEDS = {
  pairs: "CR2UQQ VVABSL 5TLNSM VBSSCV WE6TWZ",
  ahead: "VGFDRH J5UGH7 6K6KQA 2YVUDK D744SE",
  runs: "MA4BFV 8MQTU2 F5N6MM YWT8U8 JZWACA UJJK4K N489YG 8E3W99",
  one: "6QCA4U L9NN5A DZ9MFM TZW5Z6 37WH2P UYGXU5 HDBA5X QAEBFN",
  borrow: "N9KKUC 3MH5F8 Y7FVUD K9KC2D LMSMNN ACQKKP YVAX99 QZ4G9K",
  together: "JUYMLP PHGYV7 SN5F7Z 9J88HU 3MUPGD 6MEM8L U887Q9 3JUXD2",
  hard: `AN8UJ6 8U9KB9 DYNJLF 6937ZU D6ATMD DZRPGM ZTW26A Q8ENU5 57C7MF 5S74SA
    XU389C BXFXSD N4YGDR MGYYPQ MK7KLT JVXWKK 3CVZ7T MQBCNF AHDS7F 3MRX24`,
  harder: `3QSM67 Z2AXEG AP8LLW XJ9RU7 VT3SJH QH85TM PPD645 Z5SN8F 76M9ZQ SF6ZC2
    LMXCUY 3N67BY L3WTCM FMYKGV A6F8H3 KFER3B GTCAYN E9AK9F A4SLVM M7PF8V`,
  hardest: `46B9VS 2AZNFW 2R36WH 4YB7JN 9QWFMK KELM9X SWAXYP WBHAZZ 877Y5W GHJEWV
    PWTY2E Z8P8QP NSV6XU JR8VK8 VAJ9NW HEYS73 Z9ZVAR 3SXXJ7 XGRNRU KJPDYF`,
};

export interface ForesightChapter {
  readonly name: keyof typeof SEEDS;
  /** Those with the fewest cards in view come first. */
  readonly seeds: readonly string[];
}

/** Foresight's numbered puzzles, in chapters that bring in one idea at a time. */
export const FORESIGHT_CHAPTERS: readonly ForesightChapter[] = Object.freeze(
  Object.entries(SEEDS).map(([name, seeds]) =>
    Object.freeze({ name: name as keyof typeof SEEDS, seeds: Object.freeze(seeds.split(/\s+/)) }),
  ),
);
