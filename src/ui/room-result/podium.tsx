import "./podium.css";
import type { JSX } from "preact";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { MOST_NAMED } from "../contest/winners.ts";
import { Face } from "../members/face.tsx";
import type { Ending, Finisher } from "./ending.ts";

/** From one side to the other, with the winner in the middle. */
const STEPS = [2, 1, 3];

/** Who won and by how much, over the first three places. The list below says those to a screen reader. */
export function Podium({ headline, margin, finishers }: Ending): JSX.Element {
  return (
    <div class="room-verdict">
      <h2>{headline}</h2>
      <p class="muted">{margin}</p>
      <div class="podium" aria-hidden="true">
        {STEPS.map((place) => (
          <Step key={place} place={place} on={finishers.filter((each) => each.place === place)} />
        ))}
      </div>
    </div>
  );
}

/** Those who tie share a step. */
function Step({ place, on }: { place: number; on: readonly Finisher[] }): JSX.Element | null {
  const [first] = on;
  if (!first) return null;
  const names = on.map(({ name }) => isolate(name));
  return (
    <div data-place={place}>
      <div>
        {on.slice(0, MOST_NAMED).map(({ seat, look }) => (
          <Face key={seat} look={look} />
        ))}
      </div>
      <span translate={false}>
        {on.length < MOST_NAMED ? list(names) : t("unit.players", { n: on.length })}
      </span>
      <b data-long={(first.figure?.length ?? 0) > 2 || undefined}>{first.figure ?? "–"}</b>
    </div>
  );
}
