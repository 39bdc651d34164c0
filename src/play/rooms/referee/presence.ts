import { PING_MS, type ServerMessage } from "../protocol.ts";
import type { Link } from "./link.ts";
import type { Surroundings } from "./surroundings.ts";

/** Who is connected, and since when the others have been away. None of it is saved. */
export class Presence {
  private readonly links = new Map<number, Link>();
  private readonly leftAt = new Map<number, number>();
  private readonly builtAt: number;
  private stopBeating: (() => void) | undefined;

  /**
   * `savedAt` is the time of the last event that the room was rebuilt from. `onBeat` is called after
   * each round of pings, with the links that are too silent to get one.
   */
  constructor(
    private readonly surroundings: Surroundings,
    private readonly savedAt: number,
    private readonly onBeat: (silent: readonly Link[]) => void,
  ) {
    this.builtAt = surroundings.now();
  }

  get isEmpty(): boolean {
    return this.links.size === 0;
  }

  all(): Link[] {
    return [...this.links.values()];
  }

  linkOf(id: number): Link | undefined {
    return this.links.get(id);
  }

  isHere(id: number): boolean {
    return this.links.has(id);
  }

  /** The milliseconds that someone has had to come back. A restart gives everyone their time anew. */
  awayFor(id: number): number {
    return this.absence(id, this.builtAt);
  }

  /** The milliseconds since there was any sign of someone, however often the room has been rebuilt. */
  unseenFor(id: number): number {
    return this.absence(id, this.savedAt);
  }

  add(link: Link): void {
    this.links.set(link.id, link);
    this.stopBeating ??= this.surroundings.after(PING_MS, () => this.beat());
  }

  markAway(id: number): void {
    this.forget(id);
    this.leftAt.set(id, this.surroundings.now());
  }

  forget(id: number): void {
    this.links.delete(id);
    this.leftAt.delete(id);
    if (!this.isEmpty) return;
    this.stopBeating?.();
    this.stopBeating = undefined;
  }

  tellAll(message: ServerMessage, but?: Link): void {
    const text = JSON.stringify(message);
    for (const link of this.all()) if (link !== but) link.connection.send(text);
  }

  private absence(id: number, orSince: number): number {
    return this.isHere(id) ? 0 : this.surroundings.now() - (this.leftAt.get(id) ?? orSince);
  }

  private beat(): void {
    this.stopBeating = this.surroundings.after(PING_MS, () => this.beat());
    const silent = this.all().filter((link) => link.isSilent);
    for (const link of this.all()) if (!link.isSilent) link.ping(this.surroundings.now());
    this.onBeat(silent);
  }
}
