/**
 * Tries every way to choose `size` of the items, keeping their order, the earliest choices first,
 * and returns the first that passes. For speed one array is reused, so `test` must not keep it.
 */
export function findCombination<T>(
  items: readonly T[],
  size: number,
  test: (chosen: readonly T[]) => boolean,
): T[] | undefined {
  const chosen = items.slice(0, size);
  const fill = (place: number, from: number): boolean => {
    for (let i = from; i <= items.length - size + place; i++) {
      chosen[place] = items[i] as T;
      if (place === size - 1 ? test(chosen) : fill(place + 1, i + 1)) return true;
    }
    return false;
  };
  return fill(0, 0) ? chosen : undefined;
}
