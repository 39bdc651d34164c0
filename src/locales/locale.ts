const RIGHT_TO_LEFT = ["ar", "fa", "he", "ur"];
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** “Ana e Inés”, but “agua y hielo”. A name comes isolated. */
const SPANISH_AND_BEFORE_I = /^ y (?=\u2068?([ií]|h[ií](?![ae])))/i;

/** Cards, clocks and codes have these digits, and daily games these dates, in every language. */
export const EVERYWHERE = { numberingSystem: "latn", calendar: "gregory", timeZone: "UTC" };

export const DATE_STYLES = {
  long: { day: "numeric", month: "long", year: "numeric" },
  short: { day: "numeric", month: "long" },
  month: { month: "long", year: "numeric" },
  initial: { weekday: "narrow" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type DateStyle = keyof typeof DATE_STYLES;

/** What goes between the items of a list: of two, and of more. */
export type Joints = [pair: string, middle: string, last: string];

/** All that Home and the tables would otherwise ask `Intl`. The build writes it down. */
export interface Conventions {
  decimal: string;
  long: Joints;
  narrow: Joints;
  /** The weekdays' initials, from Sunday. */
  initials: string[];
  /** A date in each month, with # for its day. */
  months: string[];
}

export interface Regional<T> {
  usual: T;
  exceptions: [regions: string, changes: Partial<T>][];
}

export interface Grammar {
  plural(n: number, isOrdinal: boolean): string;
  conventions: Regional<Conventions>;
}

/** Our English is British. */
export function regionalTag(language: string, region?: string): string {
  if (region) return `${language}-${region}`;
  return language === "en" ? "en-GB" : language;
}

function languageOf(tag: string): string {
  return tag.replace(/-.*/, "").toLowerCase();
}

/** The first of the wanted tags whose language is on offer, or else English. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.map(languageOf).find((language) => offered.includes(language)) ?? "en";
}

/** The region that the browser gives for this language, or else for its first. */
function regionOf(language: string, browserTags: readonly string[]): string | undefined {
  const first = languageOf(browserTags[0] ?? "");
  // Browsers everywhere come with en-US, so it only tells of a reader of English who has it first.
  const tags = browserTags.filter((tag) => tag !== "en-US" || first === language);
  return [language, first]
    .flatMap((each) => tags.filter((tag) => languageOf(tag) === each))
    .map((tag) => /-([a-z]{2}|\d{3})\b/i.exec(tag)?.[1]?.toUpperCase())
    .find(Boolean);
}

/** Keeps text from changing the order of what is around it, and the other way about. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** How a language writes numbers, dates and lists, in the browser's region if it names one. */
export class Locale {
  readonly language: string;
  readonly region: string | undefined;
  readonly direction: "ltr" | "rtl";
  /** The forms are those that the catalogue was written for, whatever the region. */
  readonly plural: Grammar["plural"];
  /** The region whose dates are written, if they are not those of the language's home. */
  private readonly datesRegion: string | undefined;
  private readonly conventions: Conventions;
  /** Making a format is far slower than using it. */
  private readonly formats = new Map<string, unknown>();

  constructor(
    language: string,
    { plural, conventions }: Grammar,
    browserTags: readonly string[] = [],
  ) {
    const region = regionOf(language, browserTags);
    this.language = language;
    this.region = region;
    this.direction = RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr";
    this.plural = plural;
    this.conventions = { ...conventions.usual };
    for (const [regions, changes] of conventions.exceptions)
      if (region && regions.includes(region)) Object.assign(this.conventions, changes);
    // For a region that it doesn't know, `Intl` would put English dates in the American order.
    if (this.conventions.months !== conventions.usual.months) this.datesRegion = region;
  }

  /** A value for the middle of a sentence, where a code or a time must not be turned round. */
  embed(text: string): string {
    return this.direction === "rtl" && !RIGHT_TO_LEFT_LETTER.test(text) ? isolate(text) : text;
  }

  /** Only a number that needs a sign, groups of digits or rounding takes `Intl`. A table has none. */
  number(n: number, decimals?: number): string {
    const plain = n.toFixed(decimals);
    if (n >= 0 && n < 1000 && Number(plain) === n)
      return plain.replace(".", this.conventions.decimal);
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const tag = regionalTag(this.language, this.region);
    const make = () => new Intl.NumberFormat(tag, { ...EVERYWHERE, ...digits });
    return this.format(`number ${decimals}`, make).format(n);
  }

  list(items: readonly string[], style: "long" | "narrow"): string {
    const [pair, middle, last] = this.conventions[style];
    if (items.length < 2) return items.join();
    const end = (items.length > 2 ? last : pair) + items.at(-1);
    return items.slice(0, -1).join(middle) + end.replace(SPANISH_AND_BEFORE_I, " e ");
  }

  /** YYYY-MM-DD is parsed as midnight UTC, so it is shown in UTC too. Only a year takes `Intl`. */
  date(day: string, style: DateStyle): string {
    const date = new Date(day);
    const { initials, months } = this.conventions;
    if (style === "initial") return `${initials[date.getUTCDay()]}`;
    if (style === "short")
      return `${months[date.getUTCMonth()]}`.replace("#", `${date.getUTCDate()}`);
    const options = { ...EVERYWHERE, ...DATE_STYLES[style] };
    const tag = regionalTag(this.language, this.datesRegion);
    const make = () => new Intl.DateTimeFormat(tag, options);
    return this.format(`date ${style}`, make).format(date);
  }

  private format<T>(name: string, make: () => T): T {
    if (!this.formats.has(name)) this.formats.set(name, make());
    return this.formats.get(name) as T;
  }
}
