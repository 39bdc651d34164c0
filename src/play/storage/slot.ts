import { batch, signal } from "@preact/signals-core";
import type { GameRequest } from "../address.ts";
import { prefixOf, randomSeed } from "../codes.ts";
import type { Options } from "../save.ts";
import { type NewGame, Session, type SessionState } from "../session.ts";
import { EarlySave } from "./early-save.ts";
import type { Held, Reconciliation } from "./reconcile.ts";
import type { Unreadable } from "./records.ts";
import type { Store } from "./store.ts";
import { type Readers, Synced } from "./synced.ts";

/** The place of one game in progress. */
export class Slot extends Synced {
  readonly session = signal<Session | undefined>();
  readonly waiting = signal<readonly Session[]>([]);
  readonly trouble = signal<Unreadable["cause"] | undefined>();

  /** Games that have left the slot here, but not yet in storage. */
  private replaced: Session[] = [];
  /** The game that the player put in the slot, until storage has it there too. */
  private claimant: Session | undefined;
  private readonly lastSynced = new WeakMap<Session, SessionState>();
  private stopWatching: (() => void) | undefined;
  private earlySave: EarlySave | undefined;

  constructor(
    readonly name: string,
    store: Store,
    readers: Promise<Readers>,
  ) {
    super(store, readers);
  }

  override startBlank(): void {
    this.earlySave = new EarlySave(this.store, this.name);
    super.startBlank();
  }

  /** Whether the game in the slot is the one that an address asks for. */
  satisfies({ options, seed }: GameRequest): boolean {
    const state = this.session.value?.state.value;
    if (!state || (options && prefixOf(options) !== prefixOf(state.save.options))) return false;
    return !seed || (seed === state.save.seed && !state.result);
  }

  /** Deals a new game, at random unless there is a seed. One under way counts as given up. */
  deal(options: Options, seed?: string): void {
    this.start({ options, seed: seed ?? randomSeed(), origin: seed ? "code" : "random" });
  }

  start(game: NewGame): void {
    const old = this.session.peek();
    if (old?.isUnderWay()) old.play({ type: "giveUp" });
    this.seat(Session.start(game));
  }

  /** Puts a game in the slot. The one there, if under way, waits its turn. */
  seat(session: Session): void {
    const old = this.session.peek();
    if (old) this.replaced.push(old);
    this.claimant = session;
    this.waiting.value = this.waiting.peek().filter(({ id }) => id !== session.id);
    if (this.trouble.peek() === "newer") this.trouble.value = undefined;
    this.show(session);
    this.save(session);
  }

  /** Lets go of everything in memory, so that nothing is written back after an erase. */
  forget(): void {
    this.replaced = [];
    this.claimant = undefined;
    this.waiting.value = [];
    this.show(undefined);
  }

  /** Every game that this tab holds, some of which storage may not have. */
  held(): Session[] {
    const current = this.session.peek();
    return current ? [current, ...this.replaced] : [...this.replaced];
  }

  private show(session: Session | undefined): void {
    this.stopWatching?.();
    const opening = session?.state.peek();
    this.stopWatching = session?.state.subscribe(
      (state) => state !== opening && this.save(session),
    );
    this.session.value = session;
  }

  private save(session: Session): void {
    void this.earlySave?.write(session);
    void this.sync();
  }

  protected async reconcile({ Reconciliation, Unreadable }: Readers): Promise<void> {
    this.earlySave = undefined;
    try {
      const { held, claimant, outcome } = await this.store.transact(async (tx) => {
        const reconciliation = new Reconciliation(tx, this.name);
        const stored = await reconciliation.readSlot(this.held());
        // The first read waits for earlier transactions, so only now is this tab's side settled.
        const held = this.held().map((session) => this.describe(session));
        const { claimant } = this;
        return { held, claimant, outcome: await reconciliation.run(stored, held, claimant?.id) };
      });
      if (this.claimant === claimant) this.claimant = undefined;
      this.adopt(held, outcome);
      if (outcome.isNews) this.store.announce("changed");
    } catch (error) {
      if (error instanceof Unreadable) this.trouble.value = error.cause;
      throw error;
    }
  }

  private describe(session: Session): Held {
    const state = session.state.peek();
    return { session, state, touched: state !== this.lastSynced.get(session) };
  }

  private adopt(held: readonly Held[], { current, waiting, trouble }: Reconciliation): void {
    for (const { session, state } of held) this.lastSynced.set(session, state);
    this.replaced = this.replaced.filter((session) => this.describe(session).touched);
    // Damage is found only once, so word of it stays. A newer save is found anew each time.
    if (trouble || this.trouble.peek() === "newer") this.trouble.value = trouble;

    // If the player has moved on meanwhile, the transaction that they set off will decide.
    const shown = this.session.peek();
    if (this.claimant || (shown && this.describe(shown).touched)) return;
    batch(() => {
      this.waiting.value = waiting;
      if (current === shown) return;
      if (current) this.lastSynced.set(current, current.state.peek());
      this.show(current);
    });
  }
}
