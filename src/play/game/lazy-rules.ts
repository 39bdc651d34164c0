import { signal } from "@preact/signals-core";

/** The code of a game's rules, which a first visit to another game should not have to wait for. */
export class LazyRules<Code = unknown> {
  private readonly code = signal<Code | undefined>();

  constructor(private readonly fetch: () => Promise<Code>) {}

  get isLoaded(): boolean {
    return this.code.value !== undefined;
  }

  async load(): Promise<void> {
    this.code.value ??= await this.fetch();
  }

  get(): Code {
    const code = this.code.peek();
    if (!code) throw new Error("A game was started before its rules were loaded");
    return code;
  }
}
