import { fileURLToPath } from "node:url";
import { parse } from "@messageformat/parser";

/** Greek's tag, so that no date or list from `Intl` can be taken for English. */
export const PSEUDO = "el";

/** The build that has it, which no player is sent. */
export const PSEUDO_DIST = fileURLToPath(
  new URL("../../../test-results/pseudo/dist", import.meta.url),
);

const VOWELS = { a: "åå", e: "éé", i: "îî", o: "öö", u: "üü", y: "ÿ" };

/** About a third longer, as German and French are. Every word has an accent, and Nunito has them all. */
function lengthen(text) {
  return text.replace(/[A-Z]?[a-z]+/g, (word) => {
    const longer = word.replace(/[aeiouy]/g, (vowel) => VOWELS[vowel]);
    return longer === word ? `${word}ñ` : longer;
  });
}

function rewrite(tokens) {
  const written = tokens.map(({ type, value, arg, cases, key, param }) => {
    if (type === "content") return lengthen(value);
    if (type === "octothorpe") return "#";
    if (type === "argument") return `{${arg}}`;
    if (type === "function") return `{${arg}, ${key}${param ? `,${param[0].value}` : ""}}`;
    return `{${arg}, ${type}, ${cases.map((each) => `${each.key} {${rewrite(each.tokens)}}`).join(" ")}}`;
  });
  return written.join("");
}

export function pseudoCatalogue(english) {
  return Object.fromEntries(
    Object.entries(english).map(([id, message]) => [id, rewrite(parse(message))]),
  );
}

/** `TOUR=rest` runs what `npm test` leaves out of the tour, on a build with the pseudo-language. */
export const IS_REST_OF_TOUR = ["TOUR", "TOUR_LANGUAGES", "TOUR_PICTURES"].some(
  (name) => process.env[name],
);
