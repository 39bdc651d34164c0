/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkRange(name: string, value: number, min: number, max = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Infinity ? `from ${min} up` : `from ${min} to ${max}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${value}`);
}

/** The item at `position`, which must exist. */
export function itemAt<T>(items: ArrayLike<T>, position: number, name = "position"): T {
  checkRange(name, position, 0, items.length - 1);
  return items[position] as T;
}
