import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { common } from "../words/common.ts";

/** A file of components that is loaded apart from the page. */
export class Part<Module> {
  private readonly module = signal<Module | "failed" | undefined>();
  private loading: Promise<Module | "failed"> | undefined;

  constructor(private readonly fetch: () => Promise<Module>) {}

  load(): Promise<Module | "failed"> {
    this.loading ??= this.fetch().then(
      (module) => (this.module.value = module),
      () => (this.module.value = "failed" as const),
    );
    return this.loading;
  }

  /** One of its components. Drawing it loads the part, and shows nothing until that is done. */
  lazy<Name extends keyof Module>(name: Name): Module[Name] {
    const Loaded = this.whenLoaded(name) as ComponentType<object>;
    return ((props: object) => {
      void this.load();
      return this.module.value === "failed" ? <Unloaded /> : <Loaded {...props} />;
    }) as Module[Name];
  }

  /** A component that is worth no request of its own, and appears once the part is there. */
  whenLoaded<Name extends keyof Module>(name: Name): Module[Name] {
    return ((props: object) => {
      const module = this.module.value;
      const Component = module === "failed" ? undefined : (module?.[name] as ComponentType<object>);
      return Component ? <Component {...props} /> : null;
    }) as Module[Name];
  }
}

/** A browser never retries a failed module, so only a reload can help. */
function Unloaded(): JSX.Element {
  return (
    <button type="button" class="button unloaded" onClick={() => location.reload()}>
      {common.unloaded}
    </button>
  );
}
