import "./row.css";
import { Check, X } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Feature, range, type SetCard } from "../../engine/index.ts";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { AttemptView } from "../../play/steps/attempt.ts";
import { type Line, linesOf } from "../../play/steps/lines.ts";
import { SetFace } from "../cards/set-face.tsx";
import { Icon } from "../kit/icon.tsx";
import { boxIn } from "../table/boxes.ts";
import { slide } from "../table/motion.ts";
import { pressHandlers } from "../table/press.ts";
import { cardName } from "../words/set.ts";
import { Token } from "./token.tsx";

const PLACES = range(0, 3);

interface RowProps {
  features: readonly Feature[];
  view: AttemptView;
  onPutBack(card: number): void;
}

/** Three places for a set, and under each card its features one by one. */
export function Row({ features, view, onPutBack }: RowProps): JSX.Element {
  const { row, given, choices, blamed, held, fault, isSolved } = view;
  const lines = linesOf(features, view);
  // A child who thinks again reaches for the card where it lies now. Keys have the table for that.
  const press = pressHandlers(onPutBack, (target) => {
    const place = Number((target as HTMLElement).dataset.place);
    return held.find((card) => place >= given.length && card === row[place])?.getCardIndex();
  });
  return (
    <div
      class="step-row"
      role="img"
      aria-label={rowName(row)}
      data-holds={fault ? "false" : isSolved || undefined}
    >
      <div class="step-cards" {...press}>
        {PLACES.map((place) => {
          const card = row[place];
          if (!card) return <Gap key={place} isNext={place === row.length} />;
          const key = `${place} ${card.getCardIndex()}`;
          const isPicked = place >= given.length;
          const isOdd = isPicked && blamed.includes(card);
          const slot = isPicked ? choices.findIndex((each) => card.equals(each)) : undefined;
          return <RowCard key={key} {...{ card, place, slot, isOdd }} />;
        })}
      </div>
      <div class="step-lines" style={{ "--lines": lines.length }}>
        {lines.map((line, i) => (
          <FeatureLine key={`${i} ${line.holds}`} {...line} />
        ))}
      </div>
    </div>
  );
}

export function rowName(row: readonly SetCard[]): string {
  return t("steps.row", { n: row.length, cards: list(row.map(cardName)) });
}

function Gap({ isNext }: { isNext: boolean }): JSX.Element {
  return (
    <span class="step-gap">
      {isNext && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v0" />
        </svg>
      )}
    </span>
  );
}

interface RowCardProps {
  card: SetCard;
  place: number;
  /** Where on the table it was picked, unless it was given. */
  slot: number | undefined;
  isOdd: boolean;
}

/** One that was picked flies in from the table. */
function RowCard({ card, place, slot, isOdd }: RowCardProps): JSX.Element {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (slot === undefined) return;
    const board = ref.current?.closest(".board") ?? null;
    const source = board?.querySelector(`[data-card="${slot}"]`);
    const [here, there] = [boxIn(board, ref.current), boxIn(board, source)];
    const face = ref.current?.firstElementChild;
    if (face && here && there) slide(face, here, there);
  }, []);
  return (
    <span ref={ref} class="step-card" data-place={place} data-odd={isOdd || undefined}>
      <SetFace card={card} />
      {isOdd && <Icon of={X} />}
    </span>
  );
}

function FeatureLine({ feature, values, holds, marked }: Line): JSX.Element {
  return (
    <div class="step-line" data-holds={holds?.toString()}>
      {PLACES.map((place) => {
        const value = values[place];
        return (
          <span key={place} data-marked={place === marked || undefined}>
            {value && <Token feature={feature} value={value} />}
          </span>
        );
      })}
      {holds !== undefined && <Icon of={holds ? Check : X} />}
    </div>
  );
}
