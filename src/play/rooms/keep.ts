// What a room's game leaves on a device: an ended game and its result, in no slot.
import type { Result } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { noteResults } from "../storage/derived.ts";
import { hasPlayed } from "../storage/experience.ts";
import { checkGame, ifReadable, isNewer } from "../storage/formats.ts";
import type { Library } from "../storage/library.ts";
import { addPlaces, gainsPlaces } from "../storage/places.ts";
import type { Records } from "../storage/records.ts";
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

export interface Ended {
  save: Save;
  result: Result;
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

const keepers = new WeakMap<Library, Keeper>();

export function keeperOf(library: Library): Keeper {
  const keeper = keepers.get(library) ?? new Keeper(library);
  keepers.set(library, keeper);
  return keeper;
}

/** Holds a window's room games until storage has taken them. */
class Keeper extends Synced {
  private readonly pending = new Map<Ended, () => void>();

  constructor(library: Library) {
    super(library.repository);
    // What was never stored must not be written after an erase.
    library.erasures.subscribe(() => this.release([...this.pending.keys()]));
  }

  add(game: Ended): Promise<void> {
    return new Promise((resolve) => {
      this.pending.set(game, resolve);
      void this.sync();
    });
  }

  protected async exchange(): Promise<void> {
    if (this.pending.size === 0) return;
    const { games, writes } = await this.repository.transact(async (records) => {
      const games = [...this.pending.keys()];
      for (const game of games) await store(records, game);
      return { games, writes: records.writes };
    }, "strict");
    if (writes > 0) this.repository.announce("history");
    this.release(games);
  }

  private release(games: readonly Ended[]): void {
    for (const game of games) {
      this.pending.get(game)?.();
      this.pending.delete(game);
    }
  }
}

/** The first copy to be stored stands, and can only gain its places. */
async function store(records: Records, { save, result }: Ended): Promise<void> {
  const { id, lineup } = save;
  const stored = await records.get("game", id);
  if (isNewer(stored)) return;
  const known = ifReadable(stored);
  if (stored && !known) await records.setAside("game", id);
  if (!known || gainsPlaces(known, save)) records.put("game", id, { ...(known ?? save), lineup });
  if ((await records.addOnce("result", result)) || (await addPlaces(records, result)))
    await noteResults(records, [id]);
}
