import { readFileSync } from "node:fs";

export const MANUAL = readFileSync(new URL("../../docs/engine.md", import.meta.url), "utf8");

/** The manual's code blocks. They are valid as both JavaScript and TypeScript. */
export const EXAMPLES = [...MANUAL.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => match[1]);

/** Turns each `expression; // => value` into an assertion. */
export function withAssertions(example) {
  const checked = example.replace(/^(.+); \/\/ => (.+)$/gm, "deepStrictEqual($1, $2);");
  if (checked === example) throw new Error(`This example states no value:\n${example}`);
  if (/\/\/\s*=>/.test(checked)) throw new Error(`A stated value went unchecked:\n${checked}`);
  return `import { deepStrictEqual } from "node:assert";\n${checked}`;
}
