import { signal } from "@preact/signals";
import type { ComponentProps, ComponentType, JSX } from "preact";
import { common } from "../words/common.ts";

type Later = typeof import("../later.ts");

const later = signal<Later | "failed" | undefined>();
let loading: Promise<unknown> | undefined;

/** Fetches all that the first cards don't need. Once here, it can't be lost to an update. */
export function loadLater(): Promise<unknown> {
  loading ??= import("../later.ts").then(
    (module) => (later.value = module),
    () => (later.value = "failed"),
  );
  return loading;
}

/** One of the components in later.ts. It draws nothing until that has loaded. */
export function lazy<Name extends keyof Later>(
  name: Name,
): (props: ComponentProps<Later[Name]>) => JSX.Element | null {
  return (props) => {
    void loadLater();
    if (later.value === "failed") return <Unloaded />;
    const Component = later.value?.[name] as ComponentType<object> | undefined;
    return Component ? <Component {...(props as object)} /> : null;
  };
}

/** A browser never retries a failed module, so only a reload can help. */
function Unloaded(): JSX.Element {
  return (
    <button type="button" class="button unloaded" onClick={() => location.reload()}>
      {common.unloaded}
    </button>
  );
}
