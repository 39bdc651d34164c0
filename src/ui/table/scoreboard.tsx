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
        <b
          translate={false}
          style={typeof figure === "string" ? { "--letters": lettersIn(figure) } : undefined}
        >
          {figure}
        </b>{" "}
        <span data-good={isGood || undefined}>{caption}</span>
      </p>
      <div>{end}</div>
    </div>
  );
}

/** About how wide a text is. A Chinese or Japanese character takes the room of two letters. */
function lettersIn(text: string): number {
  return text.replace(/[\p{Cf}\p{Mn}]/gu, "").replace(/[\u3000-\u9fff]/g, "xx").length;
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
