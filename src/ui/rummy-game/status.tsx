import "./status.css";
import { X } from "@lucide/icons";
import type { JSX } from "preact";
import { Card } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Teaching } from "../../play/rummy/guide.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { RummyChip } from "../cards/rummy-face.tsx";
import { useAfterFrame } from "../kit/after-frame.ts";
import { IconButton } from "../kit/button.tsx";
import { cardName, tableStatus } from "../words/rummy.ts";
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
  if (teaching && !urgent && staysWith(teaching, selected)) return <Guidance teaching={teaching} />;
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

/** The goal must not be tapped away unread. The rest stay while the cards that they speak of are tapped. */
function staysWith({ idea, cards }: Teaching, selected: readonly Card[]): boolean {
  return idea === "goal" || selected.every((card) => cards.some((each) => each.equals(card)));
}

function Guidance({ teaching }: { teaching: Teaching }): JSX.Element {
  const { title, text } = teachingWords(teaching);
  const { cards } = teaching;
  return (
    <p class="guidance">
      <b>{title}</b> {text}
      {cards.length > 1 && <span class="spoken"> {series(cards.map(cardName))}</span>}
    </p>
  );
}
