import "./panel.css";
import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  title?: string;
  /** Stands opposite the title. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ title, aside, children }: PanelProps): JSX.Element {
  return (
    <section class="panel stack" aria-label={title}>
      {title && (
        <header>
          <h2>{title}</h2>
          {aside}
        </header>
      )}
      {children}
    </section>
  );
}
