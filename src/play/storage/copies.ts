// A game can go two ways: on two devices, or in a window that could not reach storage.
import { continues } from "../game/events.ts";
import { newId } from "../game/fields.ts";
import { hasEnded, isGuiding, withRaces } from "../game/played.ts";
import type { Save } from "../games/save.ts";
import { checkGame, ifReadable, isNewer } from "./formats.ts";
import type { Records } from "./records.ts";

/**
 * What to store of a game, beside the copies of it that are there, so that no move, plan or race is
 * lost. A copy that holds all of another stands for both. Otherwise the game needs an id of its own.
 */
export function mergeCopy(game: Save, copies: readonly Save[]): Save {
  const further = copies.find((copy) => goesOnFrom(copy, game));
  if (further) return standingFor(further, game);
  const passed = copies.find((copy) => goesOnFrom(game, copy));
  if (passed) return standingFor({ ...game, id: passed.id }, passed);
  return copies.some(({ id }) => id === game.id) ? { ...game, id: newId(game) } : game;
}

function goesOnFrom(game: Save, other: Save): boolean {
  const hasPlan = hasEnded(game) || continues(game.plan ?? [], other.plan ?? []);
  return hasPlan && continues(game.log, other.log);
}

/** A game with all that is known of a copy that it holds. It is the same object if it had that. */
function standingFor(game: Save, { races, seen, guide }: Save): Save {
  const news = {
    ...(seen && !game.seen && { seen }),
    ...(guide?.isOver && isGuiding(game) && { guide }),
  };
  const learns = Object.keys(news).length > 0 && !hasEnded(game);
  return withRaces(learns ? { ...game, ...news, revision: game.revision + 1 } : game, races);
}

/** Stores a game whose record may have changed behind its window's back, and gives what it stored. */
export async function storeCopy(records: Records, game: Save): Promise<Save> {
  const stored = await records.get("game", game.id);
  const readable = ifReadable(stored);
  const sound = readable && ifReadable(checkGame(readable))?.save;
  if (stored && !sound && !isNewer(stored)) await records.setAside("game", game.id);
  const kept = isNewer(stored)
    ? { ...game, id: newId(game) }
    : mergeCopy(game, sound ? [sound] : []);
  records.put("game", kept.id, kept);
  return kept;
}
