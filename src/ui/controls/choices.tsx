import "./choices.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoicesProps<T extends string> {
  label: string;
  /** Each value with its name. */
  options: Record<T, string>;
  value: T;
  onChange(value: T): void;
}

/** Radio buttons drawn as one segmented control. */
export function Choices<T extends string>({
  label,
  options,
  value,
  onChange,
}: ChoicesProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={() => onChange(!on)}
      />
      <i />
    </label>
  );
}
