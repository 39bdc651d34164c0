import { checkArray, checkRange, checkType, refuse } from "./checks.ts";

const LONGEST_ARRAY = 2 ** 32 - 1;

/** How many of the numbers are above zero. */
export function countPositive(numbers: readonly number[]): number {
  checkArray("numbers", numbers);
  for (const value of numbers) checkType("each of the numbers", value, "number");
  return numbers.filter((value) => value > 0).length;
}

/** Whether two neighbours are equal. */
export function hasLengthTwoRun(numbers: readonly number[]): boolean {
  checkArray("numbers", numbers);
  return numbers.some((value, i) => {
    checkType("each of the numbers", value, "number");
    return i > 0 && value === numbers[i - 1];
  });
}

/** The length of the longest stretch of equal neighbours. */
export function getLongestRun(values: readonly number[] | readonly string[]): number {
  if (typeof values !== "string") checkArray("values", values);
  let longest = 0;
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== "number" && typeof value !== "string") {
      refuse("each of the values", "a number or a string", value);
    }
    length = i > 0 && value === values[i - 1] ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}

/** The whole numbers from `start` up to, but without, `end`. */
export function range(start: number, end: number): number[] {
  const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;
  checkRange("start", start, MIN_SAFE_INTEGER, MAX_SAFE_INTEGER);
  checkRange("end", end, MIN_SAFE_INTEGER, Math.min(start + LONGEST_ARRAY, MAX_SAFE_INTEGER));
  const numbers: number[] = [];
  for (let number = start; number < end; number++) numbers.push(number);
  return numbers;
}
