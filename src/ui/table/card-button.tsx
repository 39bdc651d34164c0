import { computed, type ReadonlySignal } from "@preact/signals";
import type { ButtonHTMLAttributes, JSX } from "preact";
import { useMemo } from "preact/hooks";

export type Selection = ReadonlySignal<readonly number[]>;

interface CardButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  card: number;
  selection: Selection;
}

/** Its attribute follows the selection by itself, so that a selecting tap draws no component. */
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
      aria-pressed={isSelected}
      {...attributes}
    />
  );
}
