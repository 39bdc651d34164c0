// Asks Node's `Intl` how a language writes what Home and the tables show. A browser's takes so long
// to start that the cards would wait for it.
import {
  type Conventions,
  DATE_STYLES,
  EVERYWHERE,
  type Joints,
  type Regional,
  regionalTag,
} from "../locales/locale.ts";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NAMES = new Intl.DisplayNames("en", { type: "region", fallback: "none" });
/** Every country under its present code, and the world, Europe and Latin America. */
const REGIONS = [...LETTERS.flatMap((a) => LETTERS.map((b) => a + b)), "001", "150", "419"].filter(
  (region) => NAMES.of(region) && new Intl.Locale(`und-${region}`).region === region,
);

function jointsOf(tag: string, style: Intl.ListFormatStyle): Joints {
  const format = new Intl.ListFormat(tag, { style });
  const [, pair = ""] = format.format(["#", "#"]).split("#");
  const [, middle = "", last = ""] = format.format(["#", "#", "#"]).split("#");
  return [pair, middle, last];
}

function writingOf(tag: string): Conventions {
  const dates = (style: Intl.DateTimeFormatOptions, count: number, at: (i: number) => number) => {
    const format = new Intl.DateTimeFormat(tag, { ...EVERYWHERE, ...style });
    return Array.from({ length: count }, (_, i) => format.format(at(i)));
  };
  return {
    decimal: new Intl.NumberFormat(tag, EVERYWHERE).format(1.5).slice(1, -1),
    long: jointsOf(tag, "long"),
    narrow: jointsOf(tag, "narrow"),
    // 1 January 2023 was a Sunday.
    initials: dates(DATE_STYLES.initial, 7, (i) => Date.UTC(2023, 0, 1 + i)),
    months: dates(DATE_STYLES.short, 12, (i) => Date.UTC(2023, i, 28)).map((date) =>
      date.replace("28", "#"),
    ),
  };
}

/** Node 20 has the property, and later releases the method. */
type WeekInfo = { weekInfo: { firstDay: number }; getWeekInfo?(): { firstDay: number } };

function firstWeekdayOf(tag: string): number {
  const locale = new Intl.Locale(tag) as Intl.Locale & WeekInfo;
  return (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay;
}

/** The regions whose week doesn't start on Monday, and the languages whose home's doesn't. */
export function firstWeekdays(languages: readonly string[]): Record<string, number> {
  const days = [
    ...REGIONS.map((region) => [region, firstWeekdayOf(`und-${region}`)]),
    ...languages.map((language) => [language, firstWeekdayOf(regionalTag(language))]),
  ];
  return Object.fromEntries(days.filter(([, day]) => day !== 1));
}

export function conventionsOf(language: string): Regional<Conventions> {
  const usual = writingOf(regionalTag(language));
  const regionsByChange = new Map<string, string[]>();
  for (const region of REGIONS) {
    const tag = regionalTag(language, region);
    if (new Intl.ListFormat(tag).resolvedOptions().locale === language) continue;
    for (const [name, value] of Object.entries(writingOf(tag))) {
      if (JSON.stringify(value) === JSON.stringify(usual[name as keyof Conventions])) continue;
      const change = JSON.stringify({ [name]: value });
      regionsByChange.set(change, [...(regionsByChange.get(change) ?? []), region]);
    }
  }
  return {
    usual,
    exceptions: Array.from(regionsByChange, ([change, all]) => [all.join(" "), JSON.parse(change)]),
  };
}
