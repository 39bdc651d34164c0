export { Shapes } from "./face.tsx";
export { SetScreen } from "./screen.tsx";
