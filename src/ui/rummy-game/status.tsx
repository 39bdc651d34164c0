import "./status.css";
import { X } from "@lucide/icons";
import type { JSX } from "preact";
import { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Teaching } from "../../play/rummy/guide.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { RummyChip } from "../cards/rummy-face.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { IconButton } from "../kit/button.tsx";
import { tableStatus } from "../words/rummy.ts";
import { teachingWords } from "../words/rummy-guide.ts";

const MOST_SHOWN = 5;

interface StatusProps {
  session: RummySession;
  /** A hint, a refusal or a missed par, which outranks all else. */
  urgent: string | undefined;
  /** In Foresight, once only 1s are to come, how many. */
  discards: number | undefined;
  teaching: Teaching | undefined;
}

/** What just happened or what the selection would do. Selected cards are repeated here, as they may be scrolled away. */
export function RummyStatus({ session, urgent, discards, teaching }: StatusProps): JSX.Element {
  const { view, game } = useAfterFrame(session.state);
  const selected = useAfterFrame(session.selection).map(Card.fromIndex);
  // It stays while the player taps the cards that it speaks of.
  if (
    teaching &&
    !urgent &&
    selected.every((card) => teaching.cards.some((each) => each.equals(card)))
  )
    return <Guidance teaching={teaching} />;
  const text = urgent ?? tableStatus(view, game.log, selected, discards);
  const hidden = selected.length - MOST_SHOWN;
  if (selected.length === 0 || view.phase === "take") return <>{text}</>;
  return (
    <div class="selection">
      <span dir="ltr" aria-hidden="true">
        {selected.slice(-MOST_SHOWN).map((card) => (
          <RummyChip key={card.getCardIndex()} card={card} />
        ))}
        {hidden > 0 && t("rummy.more", { n: hidden })}
      </span>
      <span>{text}</span>
      <IconButton
        icon={X}
        label={t("rummy.clear")}
        shortcut="Escape"
        onClick={() => session.select([])}
      />
    </div>
  );
}

function Guidance({ teaching }: { teaching: Teaching }): JSX.Element {
  const { title, text } = teachingWords(teaching);
  return (
    <p class="guidance">
      <b>{title}</b> {text}
    </p>
  );
}
