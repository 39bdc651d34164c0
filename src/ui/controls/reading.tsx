import "./reading.css";
import type { ComponentChildren, JSX } from "preact";

interface ReadingProps {
  label: string;
  children: ComponentChildren;
}

/** A figure over its name. */
export function Reading({ label, children }: ReadingProps): JSX.Element {
  return (
    <p class="reading">
      <b>{children}</b> <span>{label}</span>
    </p>
  );
}
