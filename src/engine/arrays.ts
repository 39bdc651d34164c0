/** How many of the numbers are above zero. */
export function countPositive(numbers: readonly number[]): number {
  return numbers.filter((value) => value > 0).length;
}

/** Whether two neighbours are equal. */
export function hasLengthTwoRun(numbers: readonly number[]): boolean {
  return numbers.some((value, i) => i > 0 && value === numbers[i - 1]);
}

/** The length of the longest stretch of equal neighbours. */
export function getLongestRun(values: readonly number[] | readonly string[]): number {
  let longest = 0;
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    length = i > 0 && values[i] === values[i - 1] ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

/** The whole numbers from `start` up to, but without, `end`. */
export function range(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, i) => start + i);
}
