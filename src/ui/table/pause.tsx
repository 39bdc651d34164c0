import "./pause.css";
import { Flag, Pause, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { onDemand } from "../page/on-demand.tsx";

const RaceTitle = onDemand(async () => (await import("./challengers.tsx")).RaceTitle);

/** A race begins paused, so that nobody sees its cards before they are ready. */
export function awaitsStart(session: AnySession): boolean {
  const { races, log } = session.state.peek().game;
  return session.paused.value && !!races && log.length === 0;
}

export function PauseButton({ session }: { session: AnySession }): JSX.Element {
  const paused = session.paused.value;
  const onward = t(awaitsStart(session) ? "race.start" : "table.resume");
  return (
    <Button
      tone={paused ? "primary" : undefined}
      icon={paused ? Play : Pause}
      turn={Number(paused)}
      onClick={() => session.pause(!paused)}
    >
      {paused ? onward : t("table.pause")}
    </Button>
  );
}

/** Lies where the cards would. */
export function PauseCover({ session }: { session: AnySession }): JSX.Element {
  const friend = awaitsStart(session) ? session.state.peek().game.races?.at(-1) : undefined;
  return (
    <p class="paused">
      <span class="face-down">
        <Icon of={friend ? Flag : Pause} />
      </span>
      {friend ? <RaceTitle name={friend.name} /> : t("table.paused")}
    </p>
  );
}
