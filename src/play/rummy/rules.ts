// What a game of Rummy can't begin without, and a first game of Set does not wait for.
export { puzzleOn } from "./daily-puzzles.ts";
export { RummyMatch } from "./match.ts";
