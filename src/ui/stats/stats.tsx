import "./stats.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { GAME_NAMES, GAMES } from "../../play/games/list.ts";
import type { Board, Digest } from "../../play/stats/digest.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button } from "../kit/button.tsx";
import { Chips } from "../kit/chips.tsx";
import { useKept } from "../kit/use-kept.ts";
import { useFlow, useLibrary } from "../page/context.ts";
import { TabPage } from "../page/tab-page.tsx";
import { useDigest } from "../page/use-digest.ts";
import { BoardPanel } from "./board.tsx";
import { ContestPanels } from "./contests.tsx";
import { History } from "./history.tsx";
import { MedalsPanel } from "./medals.tsx";
import { boardName } from "./names.ts";
import { RecapPanel } from "./recap.tsx";
import { SpotsPanel } from "./spots.tsx";

export function StatsPage(): JSX.Element {
  const { digest, isStudying, failed } = useDigest();
  return (
    <TabPage tab="stats">
      {!digest && (
        <p class="stats-note muted" role={failed ? "alert" : "status"}>
          {t(failed ? "stats.failed" : "stats.loading")}
        </p>
      )}
      {digest && <RecapPanel />}
      {digest && <Boards digest={digest} />}
      {isStudying && (
        <small class="stats-note muted" role="status">
          {t("stats.studying")}
        </small>
      )}
    </TabPage>
  );
}

/** The value of the chip for games with others. No deal code has this prefix. */
const CONTESTS = "contests";

function Boards({ digest }: { digest: Digest }): JSX.Element {
  const { boards, contests, opponents } = digest;
  const hasOthers = contests.recent.length + opponents.length > 0;
  const chips = [
    ...boards.map(({ options }) => ({ value: prefixOf(options), name: boardName(options) })),
    ...(hasOthers ? [{ value: CONTESTS, name: t("help.topic.others") }] : []),
  ];
  const [chosen, setChosen] = useKept("board", "");
  const chip = chips.find(({ value }) => value === chosen) ?? chips[0];
  if (!chip) return <NoGames />;
  const board = boards.find(({ options }) => prefixOf(options) === chip.value);
  return (
    <>
      <Chips label={t("stats.boards")} chips={chips} value={chip.value} onChange={setChosen} />
      {board ? <BoardPanels {...{ digest, board }} /> : <ContestPanels {...digest} />}
    </>
  );
}

function BoardPanels({ digest, board }: { digest: Digest; board: Board }): JSX.Element {
  return (
    <div class="stats-columns">
      <div class="stack">
        <BoardPanel board={board} solved={digest.solved} />
        {board.history.some(({ result }) => result.kinds) && (
          <SpotsPanel spots={digest.spots} verdict={digest.verdict} />
        )}
      </div>
      <div class="stack">
        <MedalsPanel boards={digest.boards} />
        <History key={prefixOf(board.options)} board={board} />
      </div>
    </div>
  );
}

function NoGames(): JSX.Element {
  const flow = useFlow();
  const settings = useLibrary().settings.current.value;
  return (
    <div class="stats-columns">
      <section class="panel stack no-games">
        <div>
          {GAME_NAMES.map((game) => (
            <Fan key={game} cards={EMBLEMS[game].cards} />
          ))}
        </div>
        <h2>{t("stats.none")}</h2>
        <p class="muted">{t("stats.noneBody")}</p>
        {GAME_NAMES.map((game, i) => (
          <Button
            key={game}
            tone={i === 0 ? "primary" : undefined}
            onClick={() => flow.play(GAMES[game].chosen(settings))}
          >
            {t("stats.play", { game: t(`game.${game}`) })}
          </Button>
        ))}
      </section>
      <MedalsPanel boards={[]} />
    </div>
  );
}
