import "./podium.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { MOST_NAMED } from "../contest/winners.ts";
import { Face } from "../members/face.tsx";
import type { Ending, Finisher } from "./ending.ts";

/** From one side to the other, with the winner in the middle. */
const STEPS = [2, 1, 3];
/** Up to so many characters, the headline and a step's figure are set large. */
const SHORT_HEADLINE = 20;
const SHORT_FIGURE = 2;

/** Who won and by how much, over the first three places. The list below says those to a screen reader. */
export function Podium({ headline, margin, finishers }: Ending): JSX.Element {
  return (
    <div class="room-verdict">
      <h2 data-long={headline.length > SHORT_HEADLINE || undefined}>{headline}</h2>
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
  return (
    <div data-place={place}>
      <div>
        {on.slice(0, MOST_NAMED).map(({ seat, look }) => (
          <Face key={seat} look={look} />
        ))}
      </div>
      {on.length < MOST_NAMED ? (
        on.map(({ seat, name }) => (
          <bdi key={seat} translate={false}>
            {name}
          </bdi>
        ))
      ) : (
        <span>{t("unit.players", { n: on.length })}</span>
      )}
      <b data-long={(first.figure?.length ?? 0) > SHORT_FIGURE || undefined}>
        {first.figure ?? "–"}
      </b>
    </div>
  );
}
