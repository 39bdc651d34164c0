import {
  MAX_LEVEL,
  MAX_PLAYERS,
  MAX_RANKS,
  MIN_PLAYERS,
  MIN_RANKS,
  SET_MODE_NAMES,
} from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Problem } from "../../play/game/problem.ts";
import { plainText } from "../../play/game/typing.ts";
import { MAX_ADDRESS_LENGTH } from "../../play/links/address.ts";

const LONGEST_QUOTE = 48;

export function describeProblem({ kind, given }: Problem): string {
  const mode = SET_MODE_NAMES.find((name) => name === given);
  return t(`problem.${kind}`, {
    given: given.length > LONGEST_QUOTE ? `${given.slice(0, LONGEST_QUOTE)}…` : given,
    isBlank: !plainText(given).trim(),
    length: given.length,
    limit: MAX_ADDRESS_LENGTH,
    modes: series(SET_MODE_NAMES),
    min: MIN_RANKS,
    max: MAX_RANKS,
    levels: MAX_LEVEL,
    fewest: MIN_PLAYERS,
    most: MAX_PLAYERS,
    mode: mode ? t(`mode.${mode}.name`) : given,
  });
}
