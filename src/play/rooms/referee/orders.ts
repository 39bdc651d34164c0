// What only the host may do.
import type { Refusal, Said } from "../protocol.ts";
import { isNoChange, type Settings } from "./events.ts";
import type { Hall } from "./hall.ts";
import type { Link } from "./link.ts";
import { amend, part } from "./members.ts";
import type { Starter } from "./starter.ts";

export type Order = Said<"choose" | "wait" | "remove" | "door" | "start" | "end">;

export function obey(hall: Hall, starter: Starter, link: Link, order: Order): Refusal | undefined {
  const { state } = hall;
  if (link.id !== state.settings.host) return "not-host";
  switch (order.type) {
    case "choose":
      return starter.isBusy ? "in-game" : set(hall, { choice: order.choice });
    case "wait":
      return amend(hall, order.member, { wait: order.wait });
    case "remove":
      if (order.member === link.id) return "illegal";
      return state.members.has(order.member) ? part(hall, order.member, "removed") : undefined;
    case "door":
      return set(hall, { isClosed: order.isClosed });
    case "start":
      return starter.start(link);
    case "end":
      // The game may have ended by itself while the order was on its way.
      if (order.game !== state.playing?.view.number) return undefined;
      return hall.commit({ type: "stopped" });
  }
}

function set(hall: Hall, to: Partial<Settings>): Refusal | undefined {
  return isNoChange(hall.state.settings, to) ? undefined : hall.commit({ type: "set", to });
}
