import "./choices.css";
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconData } from "./icon.tsx";

interface ChoicesProps<T extends string> {
  label: string;
  /** Each value with its name. */
  options: Record<T, string>;
  value: T;
  /** Stands over an option's name. */
  picture?(option: T): ComponentChildren;
  /** Where the pictures say enough, the names are only for a screen reader. */
  unlabelled?: boolean;
  /** Where the options say enough, so is the label. */
  untitled?: boolean;
  onChange(value: T): void;
}

/** Radio buttons drawn as one segmented control. */
export function Choices<T extends string>({
  label,
  options,
  value,
  picture,
  unlabelled,
  untitled,
  onChange,
}: ChoicesProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend class={untitled ? "spoken" : "eyebrow"}>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {picture?.(option)}
            {unlabelled ? <span class="spoken">{options[option]}</span> : options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  icon?: IconData;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, icon, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      {icon && <Icon of={icon} />}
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
