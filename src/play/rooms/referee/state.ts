import { winningSeats } from "../places.ts";
import { COUNTDOWN_MS } from "../protocol.ts";
import type { ChangeOf, GameRecord, MemberRecord, RoomEvent, Settings } from "./events.ts";
import { RoomGame } from "./game.ts";

/** A secret that has been forgotten is a newcomer's, whom the door still stops. */
const MOST_REMOVED = 200;
const MOST_EARLIER_GAMES = 10;

/** What a room's events lead to. Only `apply` changes it. */
export class RoomState {
  /** By id, in the order of joining. */
  readonly members = new Map<number, Readonly<MemberRecord>>();
  settings: Readonly<Settings> = {
    host: 0,
    isClosed: false,
    choice: { way: "table", mode: "classic" },
  };
  nextId = 0;
  /** The hashes of those whom a host has removed. */
  removed: string[] = [];
  /** The one being played, or else the last. */
  game: RoomGame | undefined;
  /** Those before it that a member's phone may not have stored. */
  earlier: GameRecord[] = [];

  /** The game that is being played, or counted down to. */
  get playing(): RoomGame | undefined {
    return this.game?.view.isOver ? undefined : this.game;
  }

  list(): Readonly<MemberRecord>[] {
    return [...this.members.values()];
  }

  /** Throws on an event that could not have happened. */
  apply(event: RoomEvent): void {
    const { playing } = this;
    this.change(event);
    if (playing?.view.isOver) this.countWins(playing);
  }

  summary(): ChangeOf<"summary"> {
    const { settings, nextId, removed, earlier, game } = this;
    const games = game ? [...earlier, game.toRecord()] : [];
    return { type: "summary", settings, members: this.list(), nextId, removed, games };
  }

  private change({ time, change }: RoomEvent): void {
    switch (change.type) {
      case "joined":
        this.admit(change.member);
        break;
      case "changed":
        this.members.set(change.id, { ...this.member(change.id), ...change.to });
        break;
      case "gone":
        this.part(change, time);
        break;
      case "set":
        this.settings = { ...this.settings, ...change.to };
        break;
      case "started":
        this.start(change, time);
        break;
      case "moved":
        this.underWay().move(change.log, change.from, change.events, time);
        break;
      case "stopped":
        this.stop(time);
        break;
      case "summary":
        this.restore(change);
    }
  }

  private admit(member: MemberRecord): void {
    if (this.members.size === 0) this.settings = { ...this.settings, host: member.id };
    this.members.set(member.id, member);
    this.nextId = member.id + 1;
  }

  private part({ id, isRemoved, host }: ChangeOf<"gone">, time: number): void {
    const { members, playing, settings } = this;
    if (isRemoved) this.removed = [...this.removed, this.member(id).hash].slice(-MOST_REMOVED);
    members.delete(id);
    // The last one out leaves the door open, since nobody could open it later.
    this.settings = { ...settings, host, isClosed: settings.isClosed && members.size > 0 };
    const seat = playing?.seatOf(id);
    if (!playing || seat === undefined) return;
    if (playing.isRace) playing.giveUp(seat, time);
    else if (!playing.view.players.some((player) => members.has(player.id))) this.stop(time);
  }

  private start({ seed, players: ids }: ChangeOf<"started">, time: number): void {
    const { choice } = this.settings;
    const players = ids.map((id) => {
      const { name, look, wait } = this.member(id);
      return { id, name, look, wait: choice.way === "table" ? wait : (0 as const) };
    });
    const number = (this.game?.view.number ?? 0) + 1;
    if (this.game) this.earlier = this.worthKeeping([...this.earlier, this.game.toRecord()]);
    const view = { number, choice, seed, players, standings: [], isOver: false };
    this.game = new RoomGame({ view, logs: [], origin: time + COUNTDOWN_MS });
    for (const member of this.list()) this.members.set(member.id, { ...member, isReady: false });
  }

  /** Nobody who is away is dealt in, so a phone can lack no more than its member's last two games. */
  private worthKeeping(games: readonly GameRecord[]): GameRecord[] {
    const lastTwo = this.list().flatMap(({ id }) =>
      games.filter(({ view }) => view.players.some((player) => player.id === id)).slice(-2),
    );
    return games.filter((game) => lastTwo.includes(game)).slice(-MOST_EARLIER_GAMES);
  }

  private stop(time: number): void {
    const game = this.underWay();
    for (const log of game.books.keys()) game.giveUp(log, time);
  }

  private countWins({ view, books }: RoomGame): void {
    const seats = winningSeats(view, books[0]?.events ?? []);
    for (const { id } of view.players.filter((_, seat) => seats.includes(seat))) {
      const member = this.members.get(id);
      if (member) this.members.set(id, { ...member, wins: member.wins + 1 });
    }
  }

  private restore({ settings, members, nextId, removed, games }: ChangeOf<"summary">): void {
    const last = games.at(-1);
    this.members.clear();
    for (const member of members) this.members.set(member.id, member);
    this.settings = settings;
    this.nextId = nextId;
    this.removed = removed;
    this.earlier = games.slice(0, -1);
    this.game = last && new RoomGame(last);
  }

  private member(id: number): MemberRecord {
    const member = this.members.get(id);
    if (!member) throw new RangeError(`The room has no member ${id}`);
    return member;
  }

  private underWay(): RoomGame {
    if (!this.playing) throw new RangeError("The room has no game under way");
    return this.playing;
  }
}
