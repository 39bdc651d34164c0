import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { address } from "../../platform/history.ts";
import { onDemand } from "../page/on-demand.tsx";

const Crash = onDemand(async () => (await import("./crash.tsx")).Crash);

/** Catches a screen that throws. Any change of address is a fresh try. */
export function Guard({ children }: { children: JSX.Element }): JSX.Element {
  const [error, retry] = useErrorBoundary((error) => console.error(error));
  useLayoutEffect(() => {
    if (error) retry();
  }, [address.value]);
  return error ? <Crash error={error} retry={retry} /> : children;
}
