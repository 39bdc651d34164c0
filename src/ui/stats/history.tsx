import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../platform/worker/ask.ts";
import type { Board, Entry } from "../../play/stats/digest.ts";
import { Button } from "../controls/button.tsx";
import { Icon } from "../controls/icon.tsx";
import { Panel } from "../controls/page.tsx";
import { fullScore, result as resultWords } from "../words/result.ts";
import { stats as words } from "../words/stats.ts";

export function History({ board }: { board: Board }): JSX.Element {
  const [longer, setLonger] = useState<Entry[]>();
  const [failed, setFailed] = useState(false);
  const entries = longer ?? board.history;
  const dates = words.dates();

  function showMore(): void {
    setFailed(false);
    ask("history", board.options, 3 * entries.length).then(setLonger, () => setFailed(true));
  }

  return (
    <Panel title={words.history}>
      <div>
        {entries.map((entry) => (
          <a key={entry.result.id} class="past-game" href={`#/review/${entry.result.id}`}>
            <span>
              <b>{entry.result.finished ? fullScore(entry.result) : resultWords.givenUp}</b>{" "}
              <small class="muted">{words.tags(entry)}</small>
            </span>{" "}
            <small class="muted">{dates.format(entry.result.endedAt)}</small>
            <Icon name="next" />
          </a>
        ))}
      </div>
      {failed && <p role="alert">{words.failed}</p>}
      {entries.length < board.finished + board.givenUp && (
        <Button onClick={showMore}>{words.more}</Button>
      )}
    </Panel>
  );
}
