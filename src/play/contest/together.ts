import { MIN_PLAYERS, range, type SetModeName } from "../../engine/index.ts";
import type { GameDescription } from "../game/description.ts";
import { describeContest, rules } from "./description.ts";
import type { ContestKind } from "./match.ts";
import { modeOfSlot, type Player, type TogetherOptions } from "./options.ts";

/** Seats beyond the `known` players get no name and no wait. */
export function seated(count: number, known: readonly Player[] = []): Player[] {
  return range(0, count).map((seat) => known[seat] ?? { name: "", wait: 0 });
}

function togetherOptions(
  mode: SetModeName,
  count: number,
  known?: readonly Player[],
): TogetherOptions {
  const players = seated(count, known).map(({ name, wait }) => ({ name: name.trim(), wait }));
  return { game: "together", mode, players };
}

export const TOGETHER: GameDescription<ContestKind<TogetherOptions>> = {
  ...describeContest<TogetherOptions>({
    game: "together",
    name: "players",
    letters: "P",
    usual: MIN_PLAYERS,
    numberOf: ({ players }) => players.length,
    optionsOf: togetherOptions,
  }),
  start: (options, seed) => new (rules.get().TogetherMatch)(options, seed),

  chosen: ({ together, players }) =>
    togetherOptions(together?.mode ?? "classic", together?.count ?? MIN_PLAYERS, players),
  // An address has no names or waits, so they come from this device's settings.
  toDeal: ({ together, players }, { slot, options }) =>
    togetherOptions(
      modeOfSlot(slot),
      options?.players.length ?? together?.count ?? MIN_PLAYERS,
      players ?? options?.players,
    ),
  choose: ({ mode, players }) => ({ together: { mode, count: players.length } }),
};
