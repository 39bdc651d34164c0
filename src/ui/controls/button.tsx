import "./button.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  tone?: "primary" | "paper" | "quiet" | "danger";
  disabled?: boolean;
  onClick(event: MouseEvent): void;
  children: ComponentChildren;
}

/** A disabled one stays focusable, so that a keyboard's place is not lost when it switches off. */
export function Button({ tone, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${tone ?? ""}`}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
