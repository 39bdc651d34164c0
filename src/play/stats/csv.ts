import { MAX_PLAYERS, MAX_SEATS, range } from "../../engine/index.ts";
import { dayOf } from "../game/days.ts";
import { makeDealCode } from "../games/codes.ts";
import { tidyName } from "../links/name.ts";
import type { PastGame } from "./ledger.ts";
import { verdictsIn } from "./opponents.ts";

/**
 * A spreadsheet would run text that starts so. One that expects another separator ignores the
 * quotes, and starts a cell in the middle of the text.
 */
const FORMULA = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g;
/** These write a decimal point, yet separate by semicolons. */
const SEMICOLON_REGIONS = /-(CH|LI)\b/i;

type Column = [name: string, cell: (entry: PastGame) => unknown];

/** A field that only some games' options, or tallies, have. */
function field(part: "options" | "tally", name: string): Column {
  return [name, ({ result }) => Reflect.get(result[part], name)];
}

function seat(n: number): Column[] {
  return [
    [
      `player_${n + 1}`,
      ({ result: { options } }) =>
        "players" in options ? tidyName(options.players[n]?.name ?? "") : undefined,
    ],
    [
      `points_${n + 1}`,
      ({ result: { tally } }) => ("points" in tally ? tally.points[n] : undefined),
    ],
  ];
}

function listed(verdicts: readonly { name: string; verdict: string }[]): string {
  return verdicts.map(({ verdict, name }) => (name ? `${verdict}: ${name}` : verdict)).join(" | ");
}

/** Like a deal code, their names and words are the same in every language. */
const COLUMNS: Column[] = [
  ["ended", ({ result }) => localTime(new Date(result.endedAt))],
  ...["game", "mode", "strict", "ranks", "level"].map((name) => field("options", name)),
  ["code", ({ result }) => makeDealCode(result)],
  ["daily", ({ result }) => result.day],
  ["finished", ({ result }) => result.finished],
  ["assisted", ({ result }) => result.assisted],
  ["repeat", ({ isRepeat }) => isRepeat],
  ["seconds", ({ result }) => result.elapsed / 1000],
  ...["sets", "misses", "rounds", "tries"].map((name) => field("tally", name)),
  ["par", ({ result }) => result.par],
  ["medal", ({ medal }) => medal],
  ["races", ({ races = [] }) => listed(races)],
  ...range(0, MAX_PLAYERS).flatMap(seat),
  ["made_up", ({ result }) => result.day && result.origin === "madeUp"],
  ...range(MAX_PLAYERS, MAX_SEATS).flatMap(seat),
  ["room_players", ({ result: { lineup } }) => lineup?.players.length],
  ["room_seat", ({ result: { lineup } }) => lineup && lineup.seat + 1],
  ["room_place", ({ result: { lineup } }) => lineup?.places?.[lineup.seat]],
  ["room_against", ({ result: { lineup } }) => listed(verdictsIn(lineup))],
];

/**
 * One line for each game, as a spreadsheet reads it on a device with this locale. Without the
 * byte-order mark, Excel would not read it as UTF-8.
 */
export function csvOf(entries: readonly PastGame[], locale = "en"): string {
  const hasComma = (0.5).toLocaleString(locale).includes(",");
  const delimiter = hasComma || SEMICOLON_REGIONS.test(locale) ? ";" : ",";
  const write = (cell: unknown): string => {
    if (typeof cell === "string") return quoted(cell.replace(FORMULA, "$1'"));
    return hasComma && typeof cell === "number" ? `${cell}`.replace(".", ",") : `${cell ?? ""}`;
  };
  const header = COLUMNS.map(([name]) => name);
  const rows = entries.map((entry) => COLUMNS.map(([, cell]) => write(cell(entry))));
  return `\ufeff${[header, ...rows].map((cells) => cells.join(delimiter)).join("\r\n")}`;
}

/** Text with either separator is quoted, since a spreadsheet may expect the other. */
function quoted(text: string): string {
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** "2026-03-10 18:04:09", which a spreadsheet takes for a date. */
function localTime(moment: Date): string {
  return `${dayOf(moment)} ${moment.toTimeString().slice(0, 8)}`;
}
