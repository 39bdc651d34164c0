import "./sharing.css";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { SeatShape } from "../contest/avatar.tsx";
import { Banner } from "./setup.tsx";

/** A screen that is narrower than this is a phone's. */
const TABLET_WIDTH = 600;

/** Says that Together is played round one device, and draws it with its seats. */
export function Sharing({ seats }: { seats: number }): JSX.Element {
  const isPhone = Math.min(screen.width, screen.height) < TABLET_WIDTH;
  const cards = [...MODE_LOOKS.classic.pick, ...MODE_LOOKS.junior.pick];
  const picture = (
    <span class="sharing" aria-hidden="true">
      <span>
        {cards.map((card, i) => (
          <SetFace key={i} card={card} />
        ))}
      </span>
      {range(0, seats).map((seat) => (
        <SeatShape key={seat} seat={seat} />
      ))}
    </span>
  );
  return (
    <Banner picture={picture} title={t("setup.sharing", { isPhone })}>
      <small>{t("setup.round")}</small>
    </Banner>
  );
}
