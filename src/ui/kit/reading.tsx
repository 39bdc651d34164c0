import "./reading.css";
import type { ComponentChildren, JSX } from "preact";

interface ReadingProps {
  label: string;
  children: ComponentChildren;
}

/** A figure over its name. A browser's Translate would only make the figure flicker. */
export function Reading({ label, children }: ReadingProps): JSX.Element {
  return (
    <p class="reading">
      <b translate={false}>
        <bdi>{children}</bdi>
      </b>{" "}
      <span>{label}</span>
    </p>
  );
}
