import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import messages from "../../src/locales/en.json";
import { t } from "../../src/locales/index.ts";

const SRC = new URL("../../src/", import.meta.url);
const sourcesOf = (pattern) =>
  readdirSync(SRC, { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => [file, readFileSync(new URL(file, SRC), "utf8")]);

/** A test of whether some code names a message. */
function mentionedIn(code) {
  // An id that is put together, such as `medal.${name}`, stands for all that fit it.
  const patterns = Array.from(
    code.matchAll(/`([a-z]+\.[^`\s]*\$\{[^`]*)`/g),
    ([, id = ""]) => new RegExp(`^${id.replace(/\$\{[^}]*\}/g, "[\\w-]+")}$`),
  );
  return (id) => code.includes(`"${id}"`) || patterns.some((pattern) => pattern.test(id));
}

it("every message is used", () => {
  const isUsed = mentionedIn(sourcesOf(/\.tsx?$/).join());
  expect(Object.keys(messages).filter((id) => !isUsed(id))).toEqual([]);
});

it("a player's text stays text", () => {
  const name = String.raw`{n} # <b> \u0041 ''`;
  expect(t("race.against", { name })).toBe(`Race against ${name}`);
});

it("styles name no physical side or size, so that they can be mirrored", () => {
  const physical =
    /^\s*((min-|max-)?(width|height)|((margin|padding|border)-)?(left|right|top|bottom)):|text-align: (left|right)/m;
  expect(
    sourcesOf(/\.css$/)
      .filter(([, css]) => physical.test(css))
      .map(([file]) => file),
  ).toEqual([]);
});
