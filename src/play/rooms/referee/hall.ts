import type { Refusal, Said } from "../protocol.ts";
import type { Change } from "./events.ts";
import type { Journal } from "./journal.ts";
import type { Link } from "./link.ts";
import type { Presence } from "./presence.ts";
import type { RoomState } from "./state.ts";
import type { Surroundings } from "./surroundings.ts";

/** What every part of a room's rules works with: its state, who is here, and how to tell them. */
export class Hall {
  readonly state: RoomState;

  constructor(
    readonly surroundings: Surroundings,
    private readonly journal: Journal,
    readonly presence: Presence,
  ) {
    this.state = journal.state;
  }

  /** Saves a legal change and makes it, and tells nobody. */
  record(change: Change): "not-saved" | undefined {
    return this.journal.record(change) ? undefined : "not-saved";
  }

  /** Saves a legal change, makes it, and tells everyone who is still here after `onSaved`. */
  commit(change: Change, onSaved?: () => void): Refusal | undefined {
    const game = this.state.playing;
    const index = game?.books[0]?.events.length ?? 0;
    const refusal = this.record(change);
    if (refusal) return refusal;
    onSaved?.();
    if (game) {
      const { number, standings } = game.view;
      const event = game.isRace ? undefined : game.books[0]?.events[index];
      const seat = change.type === "moved" ? change.log : -1;
      const standing = standings[seat];
      if (event) this.presence.tellAll({ type: "event", game: number, index, event });
      if (standing) this.presence.tellAll({ type: "standing", game: number, seat, standing });
    }
    if (game?.isRace && game.view.isOver)
      for (const link of this.presence.all()) this.showWithLog(link);
    else if (change.type !== "moved" || game?.view.isOver) this.show();
    return undefined;
  }

  /** Tells everyone how the room stands. */
  show(but?: Link): void {
    this.presence.tellAll({ type: "room", ...this.picture() }, but);
  }

  /** Tells one member, and adds their own log if they are in a race. */
  showWithLog(link: Link): void {
    const { game } = this.state;
    const isRacer = game?.isRace && game.seatOf(link.id) !== undefined;
    link.tell({ type: "room", ...this.picture(), log: isRacer ? game.logFor(link.id) : undefined });
  }

  picture(): Omit<Said<"room">, "type"> {
    const { settings, game } = this.state;
    const members = this.state
      .list()
      .map(({ hash: _, ...member }) => ({ ...member, isAway: !this.presence.isHere(member.id) }));
    const clock = game?.clockAt(this.surroundings.now()) ?? 0;
    return { room: { members, ...settings, game: game?.view }, clock };
  }
}
