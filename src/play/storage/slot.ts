import { batch, computed, signal } from "@preact/signals-core";
import type { NewGame } from "../game/save.ts";
import { Session } from "../game/session.ts";
import { Unreadable } from "./formats.ts";
import { Held, Reconciliation, type Trouble } from "./reconcile.ts";
import type { Repository } from "./repository.ts";
import { Synced } from "./synced.ts";

/** The place of one game in progress. */
export class Slot extends Synced {
  private readonly current = signal<Held | undefined>();
  private readonly queue = signal<readonly Held[]>([]);
  readonly session = computed(() => this.current.value?.session);
  readonly waiting = computed(() => this.queue.value.map(({ session }) => session));
  readonly trouble = signal<Trouble | undefined>();
  /** Games that have left the slot here, but not yet in storage. */
  private replaced: Held[] = [];
  /** The game that the player put in the slot, until storage has it there too. */
  private claimant: Held | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    readonly name: string,
    repository: Repository,
  ) {
    super(repository);
  }

  /** Deals a new game. One under way counts as given up. */
  start(game: NewGame): Session {
    const [old, session] = [this.session.peek(), Session.start(game)];
    if (old?.isUnderWay()) old.play({ type: "giveUp" });
    this.seat(session);
    return session;
  }

  /** Puts a game in the slot. The one there, if under way, waits its turn. */
  seat(session: Session): void {
    const old = this.current.peek();
    const game =
      this.queue.peek().find((each) => each.session.id === session.id) ?? new Held(session);
    if (old) this.replaced.push(old);
    this.claimant = game;
    batch(() => {
      this.queue.value = this.queue.peek().filter((other) => other !== game);
      if (this.trouble.peek() === "newer") this.trouble.value = undefined;
      this.show(game);
    });
    void this.sync();
  }

  /** Lets go of everything in memory, so that nothing is written back after an erase. */
  forget(): void {
    this.replaced = [];
    this.claimant = undefined;
    this.queue.value = [];
    this.show(undefined);
  }

  /** Every game that this tab holds, some of which storage may not have. */
  sessions(): Session[] {
    return this.held().map(({ session }) => session);
  }

  private held(): Held[] {
    const current = this.current.peek();
    return current ? [current, ...this.replaced] : [...this.replaced];
  }

  private show(game: Held | undefined): void {
    this.stopWatching?.();
    const opening = game?.session.changes.peek();
    this.stopWatching = game?.session.changes.subscribe((now) => now !== opening && this.sync());
    this.current.value = game;
  }

  protected async reconcile(): Promise<void> {
    try {
      const { claimant, outcome } = await this.repository.transact(async (records) => {
        const reconciliation = new Reconciliation(records, this.name);
        const stored = await reconciliation.readSlot(this.held());
        // The first read waits for earlier transactions, so only now is this tab's side settled.
        const { claimant } = this;
        return { claimant, outcome: await reconciliation.run(stored, this.held(), claimant) };
      });
      if (this.claimant === claimant) this.claimant = undefined;
      this.adopt(outcome);
      if (outcome.news) this.repository.announce(outcome.news);
    } catch (error) {
      if (error instanceof Unreadable) this.trouble.value = error.cause;
      throw error;
    }
  }

  private adopt({ confirmations, current, waiting, trouble }: Reconciliation): void {
    for (const confirm of confirmations) confirm();
    this.replaced = this.replaced.filter((game) => game.isTouched());
    // If the player has moved on meanwhile, the transaction that they set off will decide.
    const shown = this.current.peek();
    const hasMovedOn = this.claimant || shown?.isTouched();
    // In one step, or a slot that seemed empty and untroubled in between would be dealt into.
    batch(() => {
      // Damage is found only once, so word of it stays. A newer save is found anew each time.
      if (trouble || this.trouble.peek() === "newer") this.trouble.value = trouble;
      if (hasMovedOn) return;
      if (waiting.length > 0 || this.queue.peek().length > 0) this.queue.value = waiting;
      if (current !== shown) this.show(current);
    });
  }
}
