// The checks on what callers pass in. Types can't hold a range, and plain JavaScript has none.

/** Throws the `RangeError` that every bad argument gets. */
export function refuse(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${wanted}, not ${shown(value)}`);
}

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkRange(name: string, value: number, min: number, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  refuse(name, `a whole number from ${min} ${max === Infinity ? "up" : `to ${max}`}`, value);
}

export function checkType(
  name: string,
  value: unknown,
  type: "boolean" | "function" | "number" | "string",
): void {
  if (typeof value !== type) refuse(name, `a ${type}`, value);
}

/** Throws unless `value` is an array, plain or typed. */
export function checkArray(name: string, value: unknown): void {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) refuse(name, "an array", value);
}

export function checkDistinct(name: string, cards: readonly Indexed[]): void {
  const twice = firstRepeat(cards);
  if (twice) throw new RangeError(`${name} must hold each card at most once, not ${twice} twice`);
}

interface Indexed {
  getCardIndex(): number;
}

export function firstRepeat<T extends Indexed>(cards: readonly T[]): T | undefined {
  const seen = new Set<number>();
  return cards.find((card, i) => seen.add(card.getCardIndex()).size === i);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** The item at `position`, which must exist. */
export function itemAt<T>(items: ArrayLike<T>, position: number, name = "position"): T {
  if (typeof items === "function" || !Number.isInteger(items?.length)) {
    refuse("items", "an array", items);
  }
  checkType("name", name, "string");
  checkRange(name, position, 0, items.length - 1);
  return items[position] as T;
}

/** A value as an error message shows it, so that "3", [3] and 3 all look different. */
function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== "object" || value === null) return String(value);
  const printsItself = value instanceof Object && value.toString !== Object.prototype.toString;
  return printsItself ? String(value) : `an object {${Object.keys(value).join(", ")}}`;
}
