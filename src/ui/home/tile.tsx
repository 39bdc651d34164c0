import type { ComponentChildren, JSX } from "preact";
import type { Card, SetCard } from "../../engine/index.ts";
import { slotOf } from "../../play/address.ts";
import type { Options } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Cards } from "../controls/cards.tsx";
import { openGame } from "../game/open.ts";
import { useLibrary } from "../library.ts";
import { common } from "../words/common.ts";
import { home } from "../words/home.ts";
import { progress } from "../words/result.ts";

interface GameTileProps {
  options: Options;
  picture: readonly (SetCard | Card)[];
  /** Shown while the slot is empty. */
  idleLine: string;
  /** The button that chooses the options. */
  children: ComponentChildren;
}

export function GameTile({ options, picture, idleLine, children }: GameTileProps): JSX.Element {
  const library = useLibrary();
  const session = library.slot(slotOf({ options })).session.value;
  const inProgress = session && !session.state.value.result;
  const title = common[options.game];
  return (
    <section class="panel stack tile" aria-label={title}>
      <div class="tile-head">
        <div>
          <h2>{title}</h2>
          <p class="muted">
            {session
              ? progress(
                  session.state.value,
                  library.settings.current.value.showClock ? session.elapsed() : undefined,
                )
              : idleLine}
          </p>
        </div>
        <Cards cards={picture} decorative />
      </div>
      <div class="row">
        {children}
        <Button tone="primary" onClick={() => openGame(library, options)}>
          {inProgress ? home.continue : home.play}
        </Button>
      </div>
      {!library.settings.current.value[`${options.game}LessonSeen`] && (
        <a class="button quiet link" href={`#/learn/${options.game}`}>
          {home.learn(title)}
        </a>
      )}
    </section>
  );
}
