import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** Counts the component in, for as long as it is drawn. */
export function useCount(count: Signal<number>): void {
  useLayoutEffect(() => {
    count.value++;
    return () => void count.value--;
  }, []);
}
