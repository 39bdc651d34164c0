// What each address has used of its limits.
import { Allowance } from "./allowance.ts";
import type { Limits } from "./limits.ts";

const REMEMBERED_CODES = 8;

export class Caller {
  connections = 0;
  readonly newRooms: Allowance;
  private readonly guesses: Allowance;
  private wrongCodes: string[] = [];

  constructor(limits: Limits) {
    this.newRooms = new Allowance(limits.newRooms);
    this.guesses = new Allowance(limits.wrongCodes);
  }

  get isAtRest(): boolean {
    return this.connections === 0 && this.newRooms.isFull && this.guesses.isFull;
  }

  /** Whether it may learn if a room has this code. */
  mayTry(code: string): boolean {
    return !this.guesses.isSpent || this.wrongCodes.includes(code);
  }

  /** A class that holds one expired link has made one guess. */
  countWrong(code: string): void {
    if (this.wrongCodes.includes(code)) return;
    this.guesses.take();
    this.wrongCodes = [code, ...this.wrongCodes].slice(0, REMEMBERED_CODES);
  }
}

export class Callers {
  /** From the least recently seen. */
  private readonly byAddress = new Map<string, Caller>();

  constructor(private readonly limits: Limits) {}

  get size(): number {
    return this.byAddress.size;
  }

  at(address: string): Caller {
    const caller = this.byAddress.get(address) ?? new Caller(this.limits);
    this.byAddress.delete(address);
    if (this.size >= this.limits.addresses) this.forgetOldest();
    this.byAddress.set(address, caller);
    return caller;
  }

  /** Forgets those that are as good as new. */
  sweep(): void {
    for (const [address, caller] of this.byAddress)
      if (caller.isAtRest) this.byAddress.delete(address);
  }

  private forgetOldest(): void {
    for (const [address, caller] of this.byAddress) {
      if (caller.connections > 0) continue;
      this.byAddress.delete(address);
      return;
    }
  }
}
