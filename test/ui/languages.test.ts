import { afterEach, describe, expect, it } from "vitest";
import { languageTags, readCatalogue } from "../../src/build/catalogues.ts";
import { compile, shorten } from "../../src/build/compile.ts";
import { clockTime, date, duration, list, sentences, series } from "../../src/locales/formats.ts";
import { loadMessages, locale, localeOf, t } from "../../src/locales/index.ts";
import { bestLanguage, DATE_STYLES, EVERYWHERE, isolate } from "../../src/locales/locale.ts";
import { fill } from "../../src/locales/message.ts";
import spare from "../../src/locales/spare-values.json";
import { firstWeekday } from "../../src/locales/week.ts";
import { parseInvitation } from "../../src/play/links/invitation.ts";
import { shareText } from "../../src/ui/result/share-text.ts";
import { catalogueFaults, messageFaults } from "./translation-faults.ts";

const english = readCatalogue("en");
/** Regions that differ from their language's home. */
const ABROAD = {
  ar: ["ar-EG", "ar-MA", "ar-SY"],
  de: ["de-AT", "de-CH"],
  en: ["en-US", "en-IN", "en-ZA", "en-CA"],
  es: ["es-MX", "es-419", "es-PE"],
  fr: ["fr-CA", "fr-CH"],
  pt: ["pt-PT"],
  zh: ["zh-HK", "zh-TW"],
};

async function speak(tag, browserTags) {
  await loadMessages(tag);
  locale.value = localeOf(tag, browserTags);
}
afterEach(() => speak("en"));

describe.each(languageTags())("%s.json", (tag) => {
  it("has every message, with its values, keys and plural forms", () => {
    expect(catalogueFaults(tag, english, readCatalogue(tag), spare)).toEqual([]);
  });

  it("loads with each message under its own id", async () => {
    await speak(tag);
    const words = readCatalogue(tag);
    expect([t("about.failed"), t("table.playHere"), t("train.start")]).toEqual([
      words["about.failed"],
      words["table.playHere"],
      words["train.start"],
    ]);
  });

  it("writes as Intl does, at home and abroad", async () => {
    await loadMessages(tag);
    for (const regional of [tag === "en" ? "en-GB" : tag, ...(ABROAD[tag] ?? [])]) {
      const ours = localeOf(tag, [regional]);
      const options = { ...EVERYWHERE, minimumFractionDigits: 1, maximumFractionDigits: 1 };
      for (const n of [0, 7, 7.4, 1.15, 999.9, 12345.6, -2]) {
        expect(ours.number(n)).toBe(n.toLocaleString(regional, EVERYWHERE));
        expect(ours.number(n, 1)).toBe(n.toLocaleString(regional, options));
      }
      for (const style of ["long", "narrow"])
        for (const items of ["", "a", "ab", "abc", "abcde"].map((text) => [...text]))
          expect(ours.list(items, style)).toBe(
            new Intl.ListFormat(regional, { style }).format(items),
          );
      for (const [style, shown] of Object.entries(DATE_STYLES)) {
        const format = new Intl.DateTimeFormat(regional, { ...EVERYWHERE, ...shown });
        for (const day of ["2026-01-01", "2026-09-15", "2028-02-29", "2026-12-27"])
          expect(ours.date(day, style)).toBe(format.format(new Date(day)));
      }
    }
    const rules = new Intl.PluralRules(tag);
    const counts = Array.from({ length: 200 }, (_, n) => n);
    const { plural } = localeOf(tag);
    expect(counts.map((n) => plural(n, false))).toEqual(counts.map((n) => rules.select(n)));
  });

  it("shares a text from which the link, or the code alone, opens the deal", async () => {
    await speak(tag);
    const options = { game: "rummy", ranks: 13 };
    const result = { options, seed: "7KQ2MX", tally: { rounds: 9 }, finished: false };
    const text = shareText({}, result, "https://example.com/#/rummy?ranks=13&deal=7KQ2MX", false);
    for (const pasted of [text, text.split("\n")[0]])
      expect(parseInvitation(pasted)).toMatchObject({ readings: [{ code: "R13-7KQ2MX" }] });
  });
});

it("a card's name agrees in number and gender", async () => {
  await speak("fr");
  const card = { count: 2, color: "red", fill: 2, shape: 2, frame: 0 };
  expect(t("set.card", card)).toBe("2 ovales rouges hachurés");
  expect(t("set.card", { ...card, count: 1, color: "green", shape: 3 })).toBe(
    "1 vague verte hachurée",
  );
  expect(t("set.card", { ...card, color: "barred" })).toBe("2 ovales hachurés à trait épais");
});

describe("the check of a translation", () => {
  const CARDS = "{n, plural, one {# card} other {# cards}}";
  const WHO = "{who, select, you {You win} other {{name} wins}}";

  it.each([
    ["fr", "Hi {name}", "Salut {nom}", "{nom} is not given"],
    ["fr", "Hi {name}", "Salut", "{name} is left out"],
    ["fr", "Hi {name}", "Salut d'{name}, l'ami", "{name} is left out"],
    ["fr", "Hi {name}", "Salut {name", "does not compile"],
    ["fr", CARDS, "{n, plural, one {# carte}}", "does not compile"],
    ["fr", WHO, "{who, select, vous {Bravo} other {{name}}}", 'lacks the key "you"'],
    ["fr", WHO, "{who, select, you {A} me {B} other {{name}}}", 'unknown key "me"'],
    ["fr", "{n, plural, =0 {None} other {#}}", "{n}", 'lacks the key "0"'],
    ["ru", CARDS, "{n, plural, one {#} few {#} other {#}}", 'needs the form "many"'],
    ["ru", "{n} left", "{n, plural, one {#} other {#}}", 'needs the form "few"'],
    ["ar", CARDS, "{n, plural, =0 {#} one {#} few {#} many {#} other {#}}", 'form "two"'],
    ["ja", CARDS, "{n, plural, one {#} other {#}}", "which the language lacks"],
  ])("refuses in %s, for %s: %s", (tag, source, translation, fault) => {
    expect(messageFaults(tag, source, translation).join()).toContain(fault);
  });

  it.each([
    ["ja", CARDS, "{n}枚"],
    ["ja", "{n, plural, one {card} other {cards}}", "枚"],
    ["fr", CARDS, "{n, plural, one {# carte} other {# cartes}}"],
    ["ru", "{n} left", "{n, plural, one {# карта} few {# карты} many {# карт} other {# карты}}"],
    ["fr", "Level {n}", "{n, select, 1 {Premier niveau} other {Niveau {n}}}"],
    ["fr", "Take {cards}", "{cards} {count, plural, one {part} other {partent}}", { count: "" }],
  ])("accepts in %s, for %s: %s", (tag, source, translation, spare) => {
    expect(messageFaults(tag, source, translation, spare)).toEqual([]);
  });

  it("finds a missing message and an extra one", () => {
    expect(catalogueFaults("fr", { a: "A" }, { b: "B" })).toEqual([
      "a is missing",
      "b is not in English",
    ]);
  });

  it("has spare values only for messages that exist", () => {
    expect(Object.keys(spare).filter((id) => !(id in english))).toEqual([]);
  });
});

it("picks the first wanted language that there is", () => {
  const offered = ["en", "pt", "zh"];
  expect(bestLanguage(["sv", "pt-BR", "en"], offered)).toBe("pt");
  expect(bestLanguage(["", "ZH-Hans-CN"], offered)).toBe("zh");
  expect(bestLanguage(["sv"], offered)).toBe("en");
});

it("fills in a language's own plural forms", async () => {
  await loadMessages("ru");
  const message = shorten(
    compile("{n, plural, =0 {нет} one {# карта} few {# карты} other {# карт}}"),
  );
  const filled = [0, 21, 3, 11].map((n) => fill(message, { n }, localeOf("ru")));
  expect(filled).toEqual(["нет", "21 карта", "3 карты", "11 карт"]);
});

it("fills in choices within choices, and takes no value for a part of the message", () => {
  const source =
    "{n, plural, one {{who, select, you {You # of {all, plural, other {#}}} other {{name}}}} other {{n, number, ::.0} {name}}}";
  const filled = (values) =>
    fill(shorten(compile(source)), { all: 9, name: "<n|#> {all} $&", ...values }, localeOf("en"));
  expect(filled({ n: 1, who: "you" })).toBe("You 1 of 9");
  expect(filled({ n: 1, who: "they" })).toBe("<n|#> {all} $&");
  expect(filled({ n: 2, who: "you" })).toBe("2.0 <n|#> {all} $&");
  expect(() => shorten(compile("a | b"))).toThrow("can't have");
});

it("fills in ordinals", () => {
  const places = [1, 2, 3, 4, 11].map((n) => t("contest.place", { n }));
  expect(places).toEqual(["1st", "2nd", "3rd", "4th", "11th"]);
});

it("isolates a code in a sentence that runs from right to left", async () => {
  await loadMessages("ar");
  const filled = fill(shorten(compile("{a} {b}")), { a: "العب", b: "#/rummy" }, localeOf("ar"));
  expect(filled).toBe("العب \u2068#/rummy\u2069");
});

describe("formats", () => {
  it("follow the language", async () => {
    await speak("fr");
    expect([duration(7400), clockTime(161_079, 2)]).toEqual(["7,4\u00a0s", "2:41,07"]);
    expect([date("2026-03-10"), list(["a", "b"])]).toEqual(["10 mars 2026", "a et b"]);
    await speak("ja");
    expect([series(["1", "2"]), sentences("一。", false, "二。")]).toEqual(["1、2", "一。二。"]);
  });

  it.each([
    ["en", "en-US,en", "March 10, 2026", "7.4", 7],
    ["en", "en,en-US", "March 10, 2026", "7.4", 7],
    ["en", "it-IT,en-US", "10 March 2026", "7,4", 1],
    ["en", "it,it-IT,en-US,en", "10 March 2026", "7,4", 1],
    ["en", "it,en-US", "10 March 2026", "7.4", 1],
    ["en", "it-IT,en-AU", "10 March 2026", "7.4", 1],
    ["en", "tr-TR,en-US", "10 March 2026", "7.4", 1],
    ["en", "he-IL,en-US", "10 March 2026", "7.4", 7],
    ["en", "fr-CA,en,en-US", "March 10, 2026", "7.4", 7],
    ["de", "en-US,en", "10. März 2026", "7,4", 1],
    ["de", "en-US,de-CH", "10. März 2026", "7.4", 1],
    ["de", "de,fr-CA", "10. März 2026", "7,4", 1],
    ["pt", "pt,en-US", "10 de março de 2026", "7,4", 7],
    ["pt", "en-GB", "10 de março de 2026", "7,4", 1],
  ])("in %s follow the region of a browser in %s", async (tag, browser, ...expected) => {
    await speak(tag, browser.split(","));
    const ours = locale.value;
    expect([date("2026-03-10"), ours.number(7.4, 1), firstWeekday()]).toEqual(expected);
    expect(date("2026-03-10")).toContain(date("2026-03-10", "short"));
  });

  it("join a Spanish list with e before the sound of an i", async () => {
    await speak("es");
    for (const last of ["Inés", "Hilda", "hielo", "Yago", "Luis"])
      for (const items of [
        ["Ana", last],
        ["Iván", "Irene", last],
      ])
        expect(list(items)).toBe(new Intl.ListFormat("es").format(items));
    expect(list(["Ana", isolate("Íñigo")])).toBe(`Ana e ${isolate("Íñigo")}`);
  });

  it("keep the cards' digits and the daily games' calendar", async () => {
    await speak("ar", ["ar-SA"]);
    expect(date("2026-03-10")).toMatch(/^10 .* 2026$/);
    expect(locale.value.number(7.4, 1)).toBe("7.4");
  });
});
