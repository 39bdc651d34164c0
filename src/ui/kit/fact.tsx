import "./fact.css";
import type { ComponentChildren, JSX } from "preact";

/** A name, with its value at the far end of the line. */
export function Fact({
  name,
  children,
}: {
  name: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="fact">
      <bdi>{name}</bdi> <b>{children}</b>
    </p>
  );
}
