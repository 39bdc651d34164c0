// Who gets in, who plays and who watches, and who is the host.
import { range } from "../../../engine/index.ts";
import { tidyName } from "../../links/name.ts";
import type { Ending, Refusal, Said } from "../protocol.ts";
import { MAX_RACERS, MAX_WATCHERS } from "../view.ts";
import { type ChangeOf, isNoChange, type MemberRecord } from "./events.ts";
import { dismiss } from "./greeting.ts";
import type { Hall } from "./hall.ts";

export const HOST_AWAY_MS = 30_000;
/** A member who has been away this long loses their place, but only to someone who needs it. */
export const LONG_GONE_MS = 10 * 60_000;

/** The member whose secret this is, who may have just joined, or why there is none. */
export function admit(hall: Hall, { secret, name, opens }: Said<"hello">): MemberRecord | Ending {
  const { state } = hall;
  const hash = hall.surroundings.hash(secret);
  const known = state.list().find((member) => member.hash === hash);
  if (known) return known;
  if (state.removed.includes(hash)) return "removed";
  if (opens !== (state.nextId === 0)) return opens ? "taken" : "unknown";
  if (state.settings.isClosed) return "closed";

  const isWatching = !makePlace(hall, false);
  if (isWatching && !makePlace(hall, true)) return "full";
  const looks = state.list().map(({ look }) => look);
  const member: MemberRecord = {
    id: state.nextId,
    name: tidyName(name),
    look: range(0, looks.length + 1).find((look) => !looks.includes(look)) ?? 0,
    wait: 0,
    hash,
    wins: 0,
    isWatching,
    isReady: false,
  };
  return hall.record({ type: "joined", member }) ?? member;
}

export function amend(hall: Hall, id: number, to: ChangeOf<"changed">["to"]): Refusal | undefined {
  const member = hall.state.members.get(id);
  if (!member) return "illegal";
  if (isNoChange(member, to)) return undefined;
  if (hall.state.list().some(({ look }) => look === to.look)) return "illegal";
  if (to.isWatching !== undefined && !makePlace(hall, to.isWatching)) return "too-many";
  return hall.commit({ type: "changed", id, to });
}

/** Takes a member out of the room, and tells them why if they are there to hear it. */
export function part(hall: Hall, id: number, reason: "left" | "removed"): Refusal | undefined {
  const { state, presence } = hall;
  const others = state.list().filter((member) => member.id !== id);
  const heir = heirOf(hall, others) ?? others[0];
  const host = state.settings.host === id ? (heir?.id ?? id) : state.settings.host;
  return hall.commit({ type: "gone", id, isRemoved: reason === "removed", host }, () => {
    const link = presence.linkOf(id);
    presence.forget(id);
    if (link) dismiss(link.connection, reason);
  });
}

/** Gives the room a new host if its own has been away too long. */
export function replaceAbsentHost(hall: Hall): void {
  if (hall.presence.awayFor(hall.state.settings.host) < HOST_AWAY_MS) return;
  const heir = heirOf(hall, hall.state.list());
  if (heir) hall.commit({ type: "set", to: { host: heir.id } });
}

/** Of those who are here, the one who came first. A watcher may be a projector, so they come last. */
function heirOf({ presence }: Hall, members: readonly MemberRecord[]): MemberRecord | undefined {
  const here = members.filter(({ id }) => presence.isHere(id));
  return here.find(({ isWatching }) => !isWatching) ?? here[0];
}

/** Whether one more can watch, or play. If need be, whoever has been gone longest makes way. */
function makePlace(hall: Hall, isWatching: boolean): boolean {
  const { state, presence } = hall;
  const peers = state.list().filter((member) => member.isWatching === isWatching);
  if (peers.length < (isWatching ? MAX_WATCHERS : MAX_RACERS)) return true;
  const [longest] = peers.toSorted((a, b) => presence.unseenFor(b.id) - presence.unseenFor(a.id));
  if (!longest || presence.unseenFor(longest.id) < LONG_GONE_MS) return false;
  return !part(hall, longest.id, "left");
}
