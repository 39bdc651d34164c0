import { range } from "../../../src/engine/index.ts";
import { loadRules } from "../../../src/play/games/list.ts";
import { endedOf } from "../../../src/play/rooms/keep.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { raceGame, tableGame } from "../../play/support/room-games.ts";
import { RACES } from "./past.ts";

export const LONG_NAME = Object.values(RACES)[0].name;
/** The tour would take a name in plain letters for English that has not been translated. */
const AT_TABLE = ["Зоя", LONG_NAME, "", "<b>Я", "سارة", "", "Ия", "Ия"];

/** What a room that has long gone left on a device: a table of eight, and a class's race. */
export async function pastRoom() {
  await loadRules();
  const takers = range(0, 27).map((n) => [1, 0, 1, 2, 3, 0, 4, 1, 5, 6, 2][n % 11]);
  const pupils = range(0, 40).map((n) => ({
    name: n % 9 === 8 ? "" : `Ученик ${n}`,
    pace: 4000 + 100 * ((n + 11) % 40),
  }));
  const [table, race] = [
    tableGame(AT_TABLE, takers, { mode: "classic", seed: "T1" }),
    raceGame({ game: "set", mode: "junior" }, pupils),
  ].map(endedOf);
  const records = [table, race].flatMap(({ save, result }) => [
    [`game:${save.id}`, encode(save)],
    [`result:${save.id}`, encode(result)],
  ]);
  return { records: Object.fromEntries(records), table: table.save.id, race: race.save.id };
}
