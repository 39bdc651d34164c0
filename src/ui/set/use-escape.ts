import { useKeys } from "../kit/use-keys.ts";

/** Escape clears the selection and does no more, so that one pressed by reflex costs nothing. */
export function useEscape(clear: () => void): void {
  useKeys(({ key }) => key === "Escape" && clear());
}
