// What cards look like, in English, from their indexes alone. It shares no code with the app.
import { featuresOf, quadFeatures } from "../../engine/set/oracle.ts";

const VALUES = {
  colour: ["red", "green", "purple", "orange"],
  shape: ["diamond", "oval", "squiggle", "hexagon"],
  count: ["single", "double", "triple", "quadruple"],
  fill: ["solid", "striped", "open"],
  frame: ["frameless", "solid-framed", "dash-framed"],
};
const FRAMES = [", no frame", ", solid frame", ", dashed frame"];

/** Each feature's value, from 0. Only Mega's cards have a frame. */
function placesOf(card) {
  const [count, shape, colour, fill = 0] = card >= 324 ? quadFeatures(card) : featuresOf(card % 81);
  const frame = card >= 81 && card < 324 ? Math.floor(card / 81) - 1 : undefined;
  return { count, shape, colour, fill, frame };
}

const PLACES = Array.from({ length: 388 }, (_, card) => placesOf(card));

export const valuesOn = (cards, feature) => cards.map((card) => PLACES[card][feature]);

export const wordsOn = (cards, feature) =>
  valuesOn(cards, feature).map((value) => VALUES[feature][value]);

export function nameOf(card) {
  const [colour, fill, shape] = ["colour", "fill", "shape"].flatMap((f) => wordsOn([card], f));
  const { count, frame } = PLACES[card];
  return `${count + 1} ${colour} ${fill} ${shape}${count ? "s" : ""}${FRAMES[frame] ?? ""}`;
}

export function featuresIn(mode) {
  const features = Object.keys(VALUES);
  if (mode === "mega") return features;
  return features.slice(0, ["junior", "memory", "quad"].includes(mode) ? 3 : 4);
}

/** Those of a mode's features that are not the same on all the cards. */
export const differing = (mode, cards) =>
  featuresIn(mode).filter((feature) => new Set(valuesOn(cards, feature)).size > 1);

/** The feature that a word such as "ovals" is a value of. */
export const featureWith = (word) =>
  Object.keys(VALUES).find((feature) => VALUES[feature].includes(singular(word)));

export const singular = (word) => (word === "frameless" ? word : word.replace(/s$/, ""));

/** The items of "a, b and c". */
export const itemsOf = (list) => list.split(/,? and |, /);

const PICK_NAMES = { ultra: "ultra set", nine: "ultra set", ghost: "ghost set", quad: "quad" };

export const pickNameOf = (mode) => PICK_NAMES[mode] ?? "set";

/** What is missing from a table that has no pick. In a chain, there may be sets that don't link. */
export const soughtIn = ({ mode, found }) =>
  mode === "chain" && found.length > 0 ? "link" : pickNameOf(mode);

export const isSame = (a, b) => a.length === b.length && a.every((each) => b.includes(each));
