/** The ways to see sets, in the order of their lessons. Addresses and stored lessons use these names. */
export const WAYS = ["third", "common", "rarest", "count", "new"] as const;
export type Way = (typeof WAYS)[number];
