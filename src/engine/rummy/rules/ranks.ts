export const MIN_RANKS = 3;
export const MAX_RANKS = 99;
export const DEFAULT_RANKS = 13;
