import { computed, type ReadonlySignal } from "@preact/signals";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useMemo } from "preact/hooks";

export type Selection = ReadonlySignal<readonly number[]>;

interface CardButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  card: number;
  selection: Selection;
}

/** Each card follows the selection for itself, so that a tap redraws only the card that it changes. */
export function CardButton({ card, selection, ...attributes }: CardButtonProps): JSX.Element {
  const isSelected = useMemo(
    () => computed(() => selection.value.includes(card)),
    [card, selection],
  );
  return (
    <button
      type="button"
      tabIndex={-1}
      data-card={card}
      aria-pressed={isSelected.value}
      {...attributes}
    />
  );
}
