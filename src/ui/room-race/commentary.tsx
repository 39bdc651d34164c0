import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { locale } from "../../locales/index.ts";
import type { RaceGame } from "../../play/rooms/client/race-game.ts";
import { useRoom } from "../members/context.ts";
import { commentator, TURN_MS } from "./commentator.ts";
import { outageLine } from "./reconnecting.tsx";

/** Tells a screen reader how the race goes. */
export function Commentary({ game }: { game: RaceGame }): JSX.Element {
  const isLive = useRoom().client.link.value === "live";
  const [news, setNews] = useState("");
  useEffect(() => {
    setNews("");
    const comment = commentator(game.options, game.seat, game.view.peek());
    const timer = setInterval(() => setNews(comment(game.view.peek())), TURN_MS);
    return () => clearInterval(timer);
  }, [game, locale.value]);
  return (
    <p class="spoken" aria-live="polite">
      {isLive ? news : outageLine(!!game.session.peek()?.isRunning.peek())}
    </p>
  );
}
