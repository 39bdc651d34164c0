import "./countdown.css";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { LiveGame } from "../../play/rooms/client/live-game.ts";
import { Face } from "../members/face.tsx";
import { optionsOf } from "../members/state.ts";
import { modeName, wayName } from "../members/words.ts";
import { Main } from "../page/main.tsx";
import { ModePicture } from "./picture.tsx";

/** What is about to be played, by whom, and how soon. */
export function Countdown({ game }: { game: LiveGame }): JSX.Element {
  const { choice, players } = game.view.value;
  const [options, seconds] = [optionsOf(choice), game.countdown.value];
  const title = facts(modeName(options), wayName(choice.way));
  return (
    <Main title={title} felt={options.game}>
      <div class="countdown">
        <ModePicture options={options} />
        <div role="alert">
          <h1>{title}</h1>
          <p>{options.game === "set" ? t(`mode.${options.mode}.task`) : t("help.rummy.goal")}</p>
          {game.seat === undefined && <p class="muted">{t("room.watching")}</p>}
        </div>
        <b key={seconds}>{seconds}</b>
        <span>
          {players.map(({ id, look }) => (
            <Face key={id} look={look} />
          ))}
        </span>
      </div>
    </Main>
  );
}
