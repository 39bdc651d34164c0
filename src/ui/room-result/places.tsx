import { Check } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { Member } from "../../play/rooms/view.ts";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { Face } from "../members/face.tsx";
import type { Finisher } from "./ending.ts";

export interface Row extends Pick<Finisher, "place" | "name" | "look" | "isMe" | "line"> {
  /** For as long as they are in the room. */
  member?: Member;
}

/** Everyone's place and score, and their wins in the room. This device's player stays in view. */
export function Places({
  rows,
  aside,
}: {
  rows: readonly Row[];
  aside?: ComponentChildren;
}): JSX.Element {
  return (
    <Panel title={t("contest.standing")} aside={aside}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list is scrolled by the keys */}
      <ol class="room-places" tabIndex={0} aria-label={t("contest.standing")}>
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
