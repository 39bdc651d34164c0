// Reads English as a player does. A claim is a sentence's pattern, and a check of what it says.

const SUITS = ["diamonds", "clubs", "hearts", "spades"];
const NUMBERS = { no: 0, a: 1, one: 1, two: 2, three: 3 };
const CARD = `\\d+ of (?:${SUITS.join("|")})`;

const cardsIn = (text) =>
  [...text.matchAll(/(\d+)(?:–(\d+))? of (\w+)/g)].flatMap(([, from, to = from, suit]) =>
    Array.from({ length: to - from + 1 }, (_, i) => 4 * (from - 1 + i) + SUITS.indexOf(suit)),
  );

/** What may stand in a pattern, and the value that the check is given for it. */
const GAPS = {
  N: ["\\d+|no|a|one|two|three", (text) => NUMBERS[text] ?? Number(text)],
  CARD: [CARD, (text) => cardsIn(text)[0]],
  CARDS: [`${CARD}(?:(?:, | and )${CARD})*`, cardsIn],
  RUN: [`\\d+–${CARD}`, cardsIn],
  RANKS: ["\\d+ cards|\\d+(?:(?:, | and )\\d+)*", (text) => text],
};
const GAP = /\b(N|CARDS|CARD|RUN|RANKS)(?=s?\b)/g;

export class Reader {
  private readonly claims;
  readonly counts = new Map();
  /** The first few of each kind, by pattern. */
  readonly untrue = new Map();

  /** In a pattern, "(s)" and other words in brackets may be left out, and "|" parts choices in them. */
  constructor(claims) {
    this.claims = Object.entries(claims).map(([pattern, check]) => {
      const source = pattern
        .replace(/[.?]/g, "\\$&")
        .replace(/\((.*?)\)/g, "(?:$1)?")
        .replace(GAP, (gap) => `(${GAPS[gap][0]})`);
      const gaps = pattern.match(GAP) ?? [];
      return { pattern, check, gaps, matcher: new RegExp(`^${source}(?: (?=[A-Z\\d])|$)`) };
    });
  }

  /** Checks every sentence of a text. `where` says how to see it again. */
  read(text, scene, where) {
    for (let rest = text; rest; ) {
      const claim = this.claims.find(({ matcher }) => matcher.test(rest));
      if (!claim) throw new Error(`Nothing checks “${rest}” (${where})`);
      const { pattern, check, gaps, matcher } = claim;
      const [said, ...parts] = matcher.exec(rest);
      this.counts.set(pattern, (this.counts.get(pattern) ?? 0) + 1);
      if (!check(scene, ...parts.map((part, i) => GAPS[gaps[i]][1](part))))
        this.untrue.set(pattern, [
          ...(this.untrue.get(pattern) ?? []).slice(0, 2),
          `${where}: ${said}`,
        ]);
      rest = rest.slice(said.length);
    }
  }

  unmet() {
    return this.claims.map(({ pattern }) => pattern).filter((pattern) => !this.counts.has(pattern));
  }
}
