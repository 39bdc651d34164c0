// The rules of Set by brute force, on card indexes, sharing no code with the engine.

/** A card's four features, each from 0 to 2. */
export const featuresOf = (index) => [27, 9, 3, 1].map((place) => Math.floor(index / place) % 3);

export function isSet(a, b, c) {
  const [x, y, z] = [a, b, c].map(featuresOf);
  return [0, 1, 2, 3].every((f) => {
    const same = x[f] === y[f] && y[f] === z[f];
    const different = x[f] !== y[f] && y[f] !== z[f] && x[f] !== z[f];
    return same || different;
  });
}

/** The slots of every set on a table, where `null` is an empty slot. */
export function setsIn(table) {
  const sets = [];
  for (let i = 0; i < table.length; i++) {
    for (let j = i + 1; j < table.length; j++) {
      for (let k = j + 1; k < table.length; k++) {
        const cards = [table[i], table[j], table[k]];
        if (!cards.includes(null) && isSet(...cards)) sets.push([i, j, k]);
      }
    }
  }
  return sets;
}
