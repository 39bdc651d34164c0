import assert from "node:assert/strict";

/** How many games of each mode, or runs of each level, to play. */
export const GAMES = Number(process.env.GAMES ?? 6);

/**
 * Checks sentences against facts. Each of `claims` is a sentence's pattern and a test of what it
 * says, which is given the facts and the pattern's groups. A sentence that none matches fails.
 */
export function judgeOf(claims) {
  const met = new Set();
  const kinds = Object.entries(claims);

  function check(sentence, facts) {
    const plain = sentence.replace(/\s/g, " ");
    const [kind, [pattern, isTrue] = []] = kinds.find(([, [each]]) => each.test(plain)) ?? [];
    const fail = (why) => assert.fail(`“${plain}” ${why}: ${JSON.stringify(facts)}`);
    if (!kind) fail("has no check");
    if (!isTrue(facts, ...pattern.exec(plain).slice(1))) fail("is untrue");
    met.add(kind);
  }

  return { check, unmet: () => Object.keys(claims).filter((kind) => !met.has(kind)) };
}
