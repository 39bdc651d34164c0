// What a room's game leaves on a device: an ended game and its result, in no slot.
import type { Save } from "../games/save.ts";
import { hasPlayed } from "../storage/experience.ts";
import { checkGame, ifReadable } from "../storage/formats.ts";
import type { EndedGames, Library } from "../storage/library.ts";
import { type Ended, storeEnded } from "../storage/places.ts";
import { Synced } from "../storage/synced.ts";
import { placesOf, winningSeats } from "./places.ts";
import type { GameView } from "./view.ts";

/** A room's game, as the player in one seat has it. */
export interface RoomGame {
  code: string;
  view: GameView;
  seat: number;
  save: Save;
}

/** The same in every window. A code can be drawn again once its room has gone, so the seed is in it. */
export function roomGameId({ code, view, seat }: Omit<RoomGame, "save">): string {
  return `room${code}${view.number}s${seat}${view.seed}`.toLowerCase().slice(0, 32);
}

/** There are none until a game is over, nor if nobody played. */
export function placesBySeat(view: GameView, log: Save["log"]): number[] | undefined {
  if (!view.isOver || winningSeats(view, log).length === 0) return undefined;
  return placesOf(view, log)
    .toSorted((a, b) => a.seat - b.seat)
    .map(({ place }) => place);
}

/** The game as it is stored, if it has ended for this player. One that nobody played is not kept. */
export function endedOf(game: RoomGame): Ended | undefined {
  const { view, seat } = game;
  const { log, endedAt = Date.now() } = game.save;
  const places = placesBySeat(view, log);
  if (view.isOver && !places) return undefined;
  const players = view.players.map(({ name, look }) => ({ name, look }));
  const lineup = { seat, players, ...(places && { places }) };
  const named = { ...game.save, id: roomGameId(game), endedAt, lineup };
  const { save, result } = ifReadable(checkGame(named)) ?? {};
  return save && result && { save, result };
}

/**
 * Stores a game that has ended for this player, and resolves once storage has it, however many tries
 * that takes. Call it again when the others have finished a race, to add everyone's places.
 */
export async function keepRoomGame(library: Library, game: RoomGame): Promise<void> {
  const ended = endedOf(game);
  if (!ended) return;
  if (hasPlayed(ended.save)) library.settings.notePlayed(ended.save);
  await keeperOf(library).add(ended);
}

export function keeperOf(library: Library): Keeper {
  const known = library.collections.find((each) => each instanceof Keeper);
  if (known) return known;
  const keeper = new Keeper(library.repository);
  library.collections.push(keeper);
  return keeper;
}

/** Holds a window's room games until storage has taken them. */
class Keeper extends Synced implements EndedGames {
  readonly kind = "ended";
  private readonly waiting = new Map<Ended, () => void>();

  get pending(): Ended[] {
    return [...this.waiting.keys()];
  }

  add(game: Ended): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.set(game, resolve);
      void this.sync();
    });
  }

  /** What was never stored must not be written after an erase. */
  forget(): void {
    this.release(this.pending);
  }

  protected async exchange(): Promise<void> {
    if (this.waiting.size === 0) return;
    const { games, writes } = await this.repository.transact(async (records) => {
      const games = this.pending;
      for (const game of games) await storeEnded(records, game);
      return { games, writes: records.writes };
    }, "strict");
    if (writes > 0) this.repository.announce("history");
    this.release(games);
  }

  private release(games: readonly Ended[]): void {
    for (const game of games) {
      this.waiting.get(game)?.();
      this.waiting.delete(game);
    }
  }
}
