import { Check } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Member } from "../../play/rooms/view.ts";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { Face } from "../members/face.tsx";
import { placeLine } from "../words/standings.ts";
import type { Finisher } from "./ending.ts";

export interface Row extends Pick<Finisher, "place" | "name" | "look" | "isMe" | "line"> {
  /** For as long as they are in the room. */
  member?: Member;
}

/** Everyone's place and score, and their wins in the room. This player's own place is its title. */
export function Places({
  rows,
  aside,
}: {
  rows: readonly Row[];
  aside?: ComponentChildren;
}): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const place = rows.find(({ isMe }) => isMe)?.place;
  const players = rows.filter((row) => row.place).length;
  const title = place ? facts(t("race.you"), placeLine(place, players)) : t("contest.standing");

  // The list changes height when the phone is turned. One who only watched starts at its top.
  useEffect(() => {
    if (!place) return;
    const sizes = new ResizeObserver(([entry]) => entry && showOwnRow(entry.target));
    if (list.current) sizes.observe(list.current);
    return () => sizes.disconnect();
  }, []);

  return (
    <Panel title={title} aside={aside}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by the keys */}
      <ol ref={list} class="room-places" tabIndex={0} aria-label={t("contest.standing")}>
        {rows.map(({ place, name, look, isMe, line, member }, i) => (
          <li key={i} aria-current={isMe || undefined}>
            <span class="muted">{place && t("stats.number", { n: place })}</span>{" "}
            <div data-away={member?.isAway || undefined}>
              <Face look={look} />
              {member?.isReady && (
                <i role="img" aria-label={t("placed.ready")}>
                  <Icon of={Check} />
                </i>
              )}
            </div>
            <p>
              <bdi translate={false}>{name}</bdi> <small class="muted">{line}</small>
            </p>{" "}
            {!!member?.wins && <b>{t("room.wins", { n: member.wins })}</b>}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** Half of the next row shows that there are more. Only the list is scrolled, not the screen. */
function showOwnRow(list: Element): void {
  const own = list.querySelector<HTMLElement>("[aria-current]");
  if (own) list.scrollTo(0, own.offsetTop + 1.5 * own.offsetHeight - list.clientHeight);
}
