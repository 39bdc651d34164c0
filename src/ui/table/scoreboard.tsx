import "./scoreboard.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { Reading } from "../kit/reading.tsx";

interface ScoreboardProps {
  /** The large figure in the middle, and the line under it. */
  figure: ComponentChildren;
  caption: ComponentChildren;
  isGood?: boolean;
  start: ComponentChildren;
  end: ComponentChildren;
}

export function Scoreboard({ figure, caption, isGood, start, end }: ScoreboardProps): JSX.Element {
  return (
    <div class="scoreboard">
      <div>{start}</div>
      <p>
        <b translate={false}>
          {typeof figure === "string" ? (
            <span class="headline" style={{ "--letters": lettersIn(figure) }}>
              {figure}
            </span>
          ) : (
            figure
          )}
        </b>{" "}
        <span data-good={isGood || undefined}>{caption}</span>
      </p>
      <div>{end}</div>
    </div>
  );
}

/** About how wide a text is, in Latin letters. Cyrillic ones are wider, and Chinese twice as wide. */
function lettersIn(text: string): number {
  const { length } = text.replace(/[\p{Cf}\p{Mn}]/gu, "").replace(/[\u3000-\u9fff]/g, "xx");
  return /[а-я]/.test(text) ? 1.2 * length : length;
}

/** The deck, from which the cards are seen to come. */
export function Stock({
  cards,
  label = t("table.inDeck"),
}: {
  cards: number;
  label?: string;
}): JSX.Element {
  return (
    <>
      <i class="pile stock" data-pile="deck" data-empty={cards === 0 || undefined} />
      <Reading label={label}>{cards}</Reading>
    </>
  );
}
