import "../result/result.css";
import "./room-result.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goBack, navigate } from "../../platform/history.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import { Button } from "../kit/button.tsx";
import { Finale } from "../kit/dialog.tsx";
import { Main } from "../page/main.tsx";
import { gameName, variantName } from "../words/names.ts";
import { tableEnding } from "./ending.ts";
import { Places } from "./places.tsx";
import { Podium } from "./podium.tsx";

/** The Result of a stored game at one table, which needs no room. */
export function PastTable({ session }: { session: ContestSession }): JSX.Element {
  const state = session.state.value;
  const ending = tableEnding(state.game.lineup ?? { seat: undefined, players: [] }, state);
  const aside = <small class="muted">{variantName(session.options)}</small>;
  return (
    <Main title={gameName(session.options)} felt="set">
      <Finale title={t("result.title")} aside={aside} onClose={goBack}>
        <div class="outcome room-outcome">
          <Podium {...ending} />
          <div class="details" style={{ "--rows": ending.finishers.length }}>
            <Places rows={ending.finishers} />
          </div>
          <div class="row onward">
            <Button tone="primary" onClick={() => navigate(`#/review/${session.id}`)}>
              {t("result.review")}
            </Button>
          </div>
        </div>
      </Finale>
    </Main>
  );
}
