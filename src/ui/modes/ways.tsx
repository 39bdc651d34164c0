import "./ways.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import { GAME_KINDS, type GameKind } from "../../play/games/list.ts";
import { GAME_OF } from "../words/names.ts";

/** Switches between the ways of playing a game, if it has several. Back never walks through them. */
export function Ways({ current }: { current: GameKind }): JSX.Element | null {
  const ways = GAME_KINDS.filter((way) => GAME_OF[way] === GAME_OF[current]);
  if (ways.length < 2) return null;
  return (
    <nav class="ways" aria-label={t("modes.ways")}>
      {ways.map((way) => (
        <a
          key={way}
          href={`#/modes/${way}`}
          aria-current={way === current ? "page" : undefined}
          onClick={(event) => {
            event.preventDefault();
            replaceAddress(`#/modes/${way}`);
          }}
        >
          {t(way === GAME_OF[way] ? "modes.solo" : `game.${way}`)}
        </a>
      ))}
    </nav>
  );
}
