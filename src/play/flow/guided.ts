// Which requests lead to a guided game.

import { Problem } from "../game/problem.ts";
import { GAME_NAMES, GAMES, type GameKind, isSolo, type Options, slotOf } from "../games/list.ts";
import type { AnySession } from "../games/save.ts";
import { type Route, requestFor } from "../links/address.ts";
import { isNewTo } from "../storage/experience.ts";
import type { Settings } from "../storage/settings.ts";
import { hasOptions, type Request } from "./request.ts";

/** Asks for a game's guided deal, if it has one. */
export function guidedRequest(game: GameKind): Request | undefined {
  const { guided } = GAMES[game];
  return guided && { ...requestFor({ options: guided.options }), wants: "guided" };
}

/** The address of a game's lesson is that of its guided game. */
export function lessonIn(route: Route | Problem): Route | Problem {
  if (route instanceof Problem || route.screen !== "learn") return route;
  const game = GAME_NAMES.find((name) => name === route.topic);
  const lesson = game && guidedRequest(game);
  return lesson ? { screen: "game", ...lesson } : route;
}

/** Whether someone with no history asks for a plain game, and has chosen no deal that it would replace. */
export function meetsNewcomer(request: Request, settings: Settings, session?: AnySession): boolean {
  const { guided } = GAMES[request.game];
  if (!guided || !isSolo(guided) || !isNewTo(settings, guided.options.game)) return false;
  const isPlain = ({ options }: { options?: Options }): boolean =>
    !options || hasOptions(guided, options);
  const game = session?.state.peek().game;
  const isUntouched = !game || (game.origin === "random" && !game.log.length && isPlain(game));
  const isAnyDeal = !request.seed && request.wants !== "new";
  return isAnyDeal && isUntouched && isPlain(request) && request.slot === slotOf(guided);
}
