import "./chips.css";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface ChipsProps {
  label: string;
  chips: readonly { value: string; name: string }[];
  value: string;
  onChange(value: string): void;
}

/** Radio buttons in one line, which scrolls sideways when there are many. */
export function Chips({ label, chips, value, onChange }: ChipsProps): JSX.Element {
  const group = useId();
  const ref = useRef<HTMLDivElement>(null);

  // Only at first, so that a chip never moves under a finger. `scrollIntoView` would move the page.
  useLayoutEffect(() => {
    const line = ref.current?.getBoundingClientRect();
    const chip = ref.current?.querySelector(":checked")?.getBoundingClientRect();
    if (line && chip) ref.current?.scrollBy(chip.x - line.x + (chip.width - line.width) / 2, 0);
  }, []);

  return (
    <div ref={ref} class="chips" role="radiogroup" aria-label={label}>
      {chips.map((chip) => (
        <label key={chip.value}>
          <input
            type="radio"
            name={group}
            checked={chip.value === value}
            onChange={() => onChange(chip.value)}
          />
          {chip.name}
        </label>
      ))}
    </div>
  );
}
