const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Cards, clocks and codes have these digits, and daily games these dates, in every language. */
const EVERYWHERE = { numberingSystem: "latn", calendar: "gregory" };

const DATE_STYLES = {
  long: { day: "numeric", month: "long", year: "numeric" },
  short: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  initial: { weekday: "narrow" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

/** Browsers have one form of this or the other, or neither. */
interface WeekInfo {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

function languageOf(tag: string): string {
  return tag.replace(/-.*/, "").toLowerCase();
}

/** The first of the wanted tags whose language is on offer, or else English. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.map(languageOf).find((language) => offered.includes(language)) ?? "en";
}

/** Keeps text from changing the order of what is around it, and the other way about. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** How a language writes numbers, dates and lists, in the browser's region if it names one. */
export class Locale {
  readonly direction: "ltr" | "rtl";
  private readonly regional: string;
  /** Making a format is far slower than using it. */
  private readonly formats = new Map<string, unknown>();

  constructor(
    readonly language: string,
    browserTags: readonly string[] = [],
  ) {
    this.direction = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
    const region = browserTags
      .filter((tag) => languageOf(tag) === language)
      .map((tag) => /-([a-z]{2}|\d{3})\b/i.exec(tag)?.[0])
      .find(Boolean);
    // Our English is British.
    this.regional = language + (region ?? (language === "en" ? "-GB" : ""));
  }

  /** A value for the middle of a sentence, where a code or a time must not be turned round. */
  embed(text: string): string {
    return this.direction === "rtl" && !RIGHT_TO_LEFT_LETTER.test(text) ? isolate(text) : text;
  }

  number(n: number, decimals?: number): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const make = () => new Intl.NumberFormat(this.regional, { ...EVERYWHERE, ...digits });
    return this.format(`number ${decimals}`, make).format(n);
  }

  /** The forms are those that the catalogue was written for, whatever the region. */
  plural(n: number, isOrdinal: boolean): string {
    const type = isOrdinal ? "ordinal" : "cardinal";
    return this.format(type, () => new Intl.PluralRules(this.language, { type })).select(n);
  }

  list(items: readonly string[], style: Intl.ListFormatStyle): string {
    const make = () => new Intl.ListFormat(this.regional, { style });
    return this.format(`list ${style}`, make).format(items);
  }

  /** YYYY-MM-DD is parsed as midnight UTC, so it is shown in UTC too. */
  date(day: string, style: DateStyle): string {
    const options = { ...EVERYWHERE, ...DATE_STYLES[style], timeZone: "UTC" };
    const make = () => new Intl.DateTimeFormat(this.regional, options);
    return this.format(`date ${style}`, make).format(new Date(day));
  }

  /** From 1 for Monday to 7 for Sunday. */
  firstWeekday(): number {
    const info = this.format("week", () => new Intl.Locale(this.regional)) as WeekInfo;
    return (info.getWeekInfo?.() ?? info.weekInfo)?.firstDay ?? 1;
  }

  private format<T>(name: string, make: () => T): T {
    if (!this.formats.has(name)) this.formats.set(name, make());
    return this.formats.get(name) as T;
  }
}
