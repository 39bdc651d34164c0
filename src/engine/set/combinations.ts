/** Every way to choose `size` of the items, keeping their order, the earliest choices first. */
export function* combinations<T>(items: readonly T[], size: number): Generator<T[]> {
  const places = Array.from({ length: size }, (_, i) => i);
  if (size > items.length) return;
  while (true) {
    yield places.map((place) => items[place] as T);
    let turning = size - 1;
    while (turning >= 0 && places[turning] === items.length - size + turning) turning--;
    if (turning < 0) return;
    const next = (places[turning] as number) + 1;
    for (let i = turning; i < size; i++) places[i] = next + i - turning;
  }
}
