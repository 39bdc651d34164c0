import { readCatalogue } from "../../../src/build/catalogues.ts";
import { compile } from "../../../src/build/compile.ts";
import { test as base, expect } from "./fixtures.ts";
import { RACES } from "./past.ts";
import { PSEUDO, PSEUDO_DIST } from "./pseudo.ts";
import { serve } from "./site.ts";

/** Tests of a build that has one more language than the players': the pseudo-language. */
export const onPseudoBuild = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serve({ dir: PSEUDO_DIST });
    await use(site);
    await site.stop();
  },
});

/** As if the player had changed the browser's language, which the app follows on any screen. */
export async function setBrowserLanguage(page, tag) {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag.replace(/-.*/, ""));
}

/** A word in plain Latin letters. One that is all capitals is a code or a key. */
const PLAIN_WORD = /(?<![\p{sc=Latin}\d])[A-Za-z][a-z]+(?![\p{sc=Latin}\d])/gu;
/** Links, paths and the browser's own errors are the same in every language. */
const UNTRANSLATED = /\S*\/\S*|\w*Error: .*/g;

function textOf(message) {
  if (typeof message === "string") return message;
  const cases = (part) => Object.values(part[2] ?? {}).map(textOf);
  return message.flatMap((part) => (typeof part === "string" ? part : cases(part))).join(" ");
}

const ownWords = new Map();

/** The words that are shown or read out, and that are neither a name nor the language's own. */
export async function englishLeft(page, tag) {
  if (!ownWords.has(tag)) {
    const messages = tag === PSEUDO ? [] : Object.values(readCatalogue(tag));
    const names = Object.values(RACES).map(({ name }) => name);
    const text = [...messages.map(compile).map(textOf), ...names].join(" ");
    ownWords.set(tag, new Set(text.match(PLAIN_WORD)));
  }
  const text = await page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(
      ":not(script, style, noscript, [lang], body [lang] *)",
    )) {
      const own = [...element.childNodes].filter((node) => node instanceof Text);
      const { ariaLabel, ariaDescription, ariaValueText, dataset } = element;
      texts.push(...own.map(({ data }) => data), ariaLabel, ariaDescription, ariaValueText);
      texts.push(dataset.label, element.matches("textarea") ? element.value : "");
    }
    return texts.join("\n");
  });
  const words = new Set(text.replace(UNTRANSLATED, "").match(PLAIN_WORD));
  return [...words].filter((word) => !ownWords.get(tag).has(word));
}
