export { RummyScreen } from "./screen.tsx";
