import { type DayMark, type GameName, marksOf } from "../../play/daily.ts";
import type { Day } from "../../play/days.ts";
import { ResultSchema } from "../../play/results.ts";
import { DAILY_ID } from "../../play/session.ts";
import { RESULT } from "../../play/storage/keys.ts";
import { listRecords } from "../../play/storage/records.ts";
import { useAsync } from "../controls/use-async.ts";
import { useLibrary } from "../library.ts";

/** How each day of a daily game went. It is read again when `change` differs. */
export function useMarks(game: GameName, change?: unknown): ReadonlyMap<Day, DayMark> | undefined {
  const library = useLibrary();
  const { value, error } = useAsync(
    async () =>
      marksOf(game, await library.read((tx) => listRecords(tx, RESULT + DAILY_ID, ResultSchema))),
    [game, change],
  );
  return error ? new Map() : value;
}
