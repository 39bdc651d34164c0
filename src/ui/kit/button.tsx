import "./button.css";
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconData } from "./icon.tsx";

interface Look {
  /** A screen has one "primary". */
  tone?: "primary" | "paper" | "quiet" | "link" | "danger";
  icon?: IconData;
  children?: ComponentChildren;
}

interface ButtonProps extends Look {
  disabled?: boolean;
  /** Whether it is on, where a second press takes the first back. */
  pressed?: boolean;
  /** Its name, where it shows only an icon. */
  label?: string;
  /** Changes when the button comes to mean something new, so that a double tap counts once. */
  turn?: number | ReadonlySignal<number>;
  /** Each press takes one more step, as Hint's does, so a double tap must take only one. */
  stepwise?: boolean;
  /** The key that does the same. */
  shortcut?: string;
  /** Where it leads in the page as it arrives, which has no script to answer a button. */
  href?: string;
  onClick(): void;
}

/** A disabled one stays focusable, so that a keyboard's place is not lost when it switches off. */
export function Button({
  tone,
  icon,
  label,
  turn,
  stepwise,
  shortcut,
  disabled,
  pressed,
  href,
  onClick,
  children,
}: ButtonProps): JSX.Element {
  if (import.meta.env.SSR && href) return <LinkButton {...{ tone, icon, href, children }} />;

  function press(event: MouseEvent & { currentTarget: HTMLElement }): void {
    if (stepwise) event.currentTarget.dataset.turn = `at ${event.timeStamp}`;
    onClick();
  }

  return (
    <button
      type="button"
      class={`button ${tone ?? ""}`}
      data-turn={turn}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      aria-label={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : press}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ tone, icon, href, children }: Look & { href: string }): JSX.Element {
  return (
    <a class={`button ${tone ?? ""}`} href={href}>
      {icon && <Icon of={icon} />}
      {children}
    </a>
  );
}

interface IconButtonProps {
  icon: IconData;
  label: string;
  shortcut?: string;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({
  icon,
  label,
  shortcut,
  disabled,
  onClick,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-keyshortcuts={shortcut}
      aria-label={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : onClick}
    >
      <Icon of={icon} />
    </button>
  );
}
