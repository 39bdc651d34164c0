import { compile } from "../../src/build/compile.ts";

const FORMS = ["zero", "one", "two", "few", "many"];
/** The app counts nothing in millions, which some languages have a form for. */
const COUNTS = Array.from({ length: 200 }, (_, n) => n);

/** Every use of a value in a message, however deep. */
function usesIn(message) {
  if (typeof message === "string") return [];
  return message
    .filter((part) => typeof part !== "string")
    .flatMap(([name, kind, cases]) => {
      if (!kind || kind === "number") return [{ name, kind: "shown", keys: [] }];
      const keys = Object.keys(cases).filter((key) => key !== "other");
      return [{ name, kind, keys }, ...Object.values(cases).flatMap(usesIn)];
    });
}

const isCounted = ({ kind, keys }) => kind !== "select" && keys.some((key) => FORMS.includes(key));

/** The keys that change what is said, as plural forms don't. */
function keysOf(uses) {
  const named = ({ kind, keys }) => keys.filter((key) => kind === "select" || !FORMS.includes(key));
  return new Set(uses.flatMap(named));
}

function formFaults(tag, use, mustAgree) {
  const { name, kind, keys } = use;
  if (kind === "shown" || kind === "select") return [];
  const rules = new Intl.PluralRules(tag, { type: kind === "plural" ? "cardinal" : "ordinal" });
  const known = rules.resolvedOptions().pluralCategories;
  const unknown = keys.filter((key) => FORMS.includes(key) && !known.includes(key));
  const counts = mustAgree || isCounted(use) ? COUNTS.filter((n) => !keys.includes(`${n}`)) : [];
  const needed = new Set(counts.map((n) => rules.select(n)));
  return [
    ...unknown.map((form) => `{${name}} has the form "${form}", which the language lacks`),
    ...FORMS.filter((form) => needed.has(form) && !keys.includes(form)).map(
      (form) => `{${name}} needs the form "${form}"`,
    ),
  ];
}

function valueFaults(tag, name, english, translated) {
  const [keys, ownKeys] = [keysOf(english), keysOf(translated)];
  const isShown = (uses) => uses.some(({ kind }) => kind === "shown");
  const selects = (uses) => uses.some(({ kind }) => kind === "select");
  const ownSelectKeys = [...keysOf(translated.filter(({ kind }) => kind === "select"))];
  return [
    isShown(english) && !isShown(translated) && ownKeys.size === 0 && `{${name}} is left out`,
    selects(english) && !isShown(english) && isShown(translated) && `{${name}} is not for showing`,
    ...[...keys].map((key) => !ownKeys.has(key) && `{${name}} lacks the key "${key}"`),
    ...ownSelectKeys.map(
      (key) => selects(english) && !keys.has(key) && `{${name}} has the unknown key "${key}"`,
    ),
    ...translated.flatMap((use) => formFaults(tag, use, english.some(isCounted))),
  ];
}

/** What is wrong with one translated message. `spare` has the values that English doesn't use. */
export function messageFaults(tag, source, translation, spare = {}) {
  if (typeof translation !== "string" || !translation.trim()) return ["is missing"];
  let translated = [];
  try {
    translated = usesIn(compile(translation));
  } catch (error) {
    return [`does not compile: ${error.message}`];
  }
  const english = usesIn(compile(source));
  const names = new Set([...english, ...translated].map(({ name }) => name));
  const faults = [...names].flatMap((name) => {
    const [theirs, ours] = [english, translated].map((uses) =>
      uses.filter((use) => use.name === name),
    );
    const isGiven = theirs.length > 0 || Object.hasOwn(spare, name);
    return isGiven ? valueFaults(tag, name, theirs, ours) : `{${name}} is not given`;
  });
  return [...new Set(faults.filter(Boolean))];
}

export function catalogueFaults(tag, english, translated, spare = {}) {
  return Object.keys({ ...english, ...translated }).flatMap((id) => {
    if (!(id in english)) return `${id} is not in English`;
    const faults = messageFaults(tag, english[id], translated[id], spare[id]);
    return faults.map((fault) => `${id} ${fault}`);
  });
}
