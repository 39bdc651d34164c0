export { RummyScreen } from "./screen.tsx";
export { Suits } from "./suit.tsx";
