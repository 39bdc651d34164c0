import "./home.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Card, DEFAULT_RANKS, SetCard } from "../../engine/index.ts";
import { isSafari } from "../../platform/device.ts";
import { installed } from "../../platform/install.ts";
import { offline } from "../../platform/offline.ts";
import { slotOf } from "../../play/address.ts";
import type { Options } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Cards } from "../controls/cards.tsx";
import { Icon } from "../controls/icon.tsx";
import { Main } from "../controls/main.tsx";
import { Notices } from "../controls/notices.tsx";
import { UpdateButton } from "../controls/update-button.tsx";
import { useLibrary } from "../library.ts";
import { common } from "../words/common.ts";
import { variantName } from "../words/game.ts";
import { home } from "../words/home.ts";
import { notices } from "../words/safety.ts";
import { CodeField } from "./code.tsx";
import { InstallButton } from "./install.tsx";
import { ModesDialog } from "./modes.tsx";
import { RanksDialog } from "./ranks.tsx";
import { GameTile } from "./tile.tsx";
import { TodayTile } from "./today.tsx";

const A_SET = [new SetCard(1, 1, 1, 1), new SetCard(2, 2, 2, 2), new SetCard(3, 3, 3, 3)];
const A_RUN = [7, 8, 9].map((rank) => new Card(Card.HEART, rank));
const FAN = [
  new SetCard(3, 3, 3, 2),
  new SetCard(2, 1, 1, 1),
  new Card(Card.SPADE, 7),
  new SetCard(2, 2, 2, 1),
  new SetCard(3, 1, 3, 3),
];

export function Home(): JSX.Element | null {
  const library = useLibrary();
  const [dialog, setDialog] = useState<"modes" | "ranks">();
  const close = (): void => setDialog(undefined);
  const { mode } = library.settings.current.value;
  const lastRummy = library.slot("rummy").session.value?.options;
  const ranks = lastRummy?.game === "rummy" ? lastRummy.ranks : DEFAULT_RANKS;
  const set: Options = { game: "set", mode };
  const rummy: Options = { game: "rummy", ranks };

  // Wait for the slots, so that Play never turns into Continue under a thumb.
  const slots = [set, rummy].map((options) => library.slot(slotOf({ options })));
  if (![library.settings, ...slots].every((part) => part.ready.value) && !dialog) return null;

  return (
    <Main>
      <div class="home">
        <header>
          <div class="fan">
            <Cards cards={FAN} decorative />
          </div>
          <div class="masthead">
            <div>
              <h1>{common.appName}</h1>
              <p class="offline muted" role="status">
                {offline.value === "ready" && <Icon name="check" />}
                {home.offline[offline.value]}
              </p>
            </div>
            <UpdateButton />
            <InstallButton />
          </div>
          {isSafari && !installed.value && slots.some((slot) => slot.session.value) && (
            <p class="offline muted">{notices.safari}</p>
          )}
          <Notices slots={slots} />
        </header>
        <div class="stack">
          <TodayTile />
          <GameTile options={set} picture={A_SET} idleLine={home.setLine(variantName(set))}>
            <Button onClick={() => setDialog("modes")}>{home.modes}</Button>
          </GameTile>
          <GameTile options={rummy} picture={A_RUN} idleLine={home.rummyLine(variantName(rummy))}>
            <Button onClick={() => setDialog("ranks")}>{home.ranks}</Button>
          </GameTile>
          <CodeField />
          <nav class="row">
            <a class="button quiet" href="#/stats">
              {home.stats}
            </a>
            <a class="button quiet" href="#/train">
              {home.train}
            </a>
            <a class="button quiet" href="#/help">
              {common.help}
            </a>
            <a class="button quiet" href="#/settings">
              {common.settings}
            </a>
          </nav>
        </div>
      </div>
      {dialog === "modes" && <ModesDialog onClose={close} />}
      {dialog === "ranks" && <RanksDialog ranks={ranks} onClose={close} />}
    </Main>
  );
}
