import "./stats.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { prefixOf } from "../../play/codes.ts";
import { Page, Panel } from "../controls/page.tsx";
import { gameName } from "../words/game.ts";
import { stats as words } from "../words/stats.ts";
import { BoardPanels } from "./board.tsx";
import { History } from "./history.tsx";
import { SpotsPanel } from "./spots.tsx";
import { useDigest } from "./use-digest.ts";

export function StatsPage(): JSX.Element {
  const { digest, isStudying, failed } = useDigest();
  const [chosen, setChosen] = useState<string>();
  const boards = digest?.boards ?? [];
  const board = boards.find(({ options }) => prefixOf(options) === chosen) ?? boards[0];

  return (
    <Page title={words.title}>
      {!digest && <p role={failed ? "alert" : "status"}>{failed ? words.failed : words.loading}</p>}
      {digest && !board && (
        <Panel>
          <p>{words.empty}</p>
          <a class="button primary" href="#/set/classic">
            {words.playSet}
          </a>
          <a class="button primary" href="#/rummy">
            {words.playRummy}
          </a>
        </Panel>
      )}
      {digest && board && (
        <>
          <label class="field">
            <span class="spoken">{words.board}</span>
            <select
              value={prefixOf(board.options)}
              onChange={(event) => setChosen(event.currentTarget.value)}
            >
              {boards.map(({ options }) => (
                <option key={prefixOf(options)} value={prefixOf(options)}>
                  {gameName(options)}
                </option>
              ))}
            </select>
          </label>
          <BoardPanels board={board} />
          {board.options.game === "set" && <SpotsPanel spots={digest.spots} />}
          <History key={prefixOf(board.options)} board={board} />
          {isStudying && (
            <p class="muted" role="status">
              {words.studying}
            </p>
          )}
        </>
      )}
    </Page>
  );
}
