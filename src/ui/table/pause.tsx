import "./pause.css";
import { Pause, Play } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { hasBegun } from "../../play/game/played.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Button } from "../kit/button.tsx";
import { holdFirstScreen } from "../kit/first-screen.ts";
import { Icon } from "../kit/icon.tsx";
import { onDemand } from "../page/on-demand.tsx";

const RaceCover = onDemand(async () => (await import("./race-cover.tsx")).RaceCover);

/** A race begins paused, so that nobody sees its cards before they are ready. */
export function awaitsStart(session: AnySession): boolean {
  const { game } = session.state.peek();
  return session.paused.value && !!game.races && !hasBegun(game);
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
  useLayoutEffect(holdFirstScreen, []);
  if (awaitsStart(session)) return <RaceCover session={session} />;
  return (
    <p class="paused">
      <span class="face-down">
        <Icon of={Pause} />
      </span>
      {t("table.paused")}
    </p>
  );
}
