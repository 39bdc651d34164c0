import "./fault.css";
import { TriangleAlert } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconData } from "../kit/icon.tsx";
import { Page } from "./page.tsx";

interface FaultProps {
  title: string;
  icon?: IconData;
  text: string;
  /** What is safe all the same. */
  comfort?: string;
  /** The ways onward. */
  children: ComponentChildren;
}

/** Stands in for a screen that can't be shown. It draws no real card, in case that is what failed. */
export function Fault({
  title,
  icon = TriangleAlert,
  text,
  comfort,
  children,
}: FaultProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="fault">
        <span class="fault-cards">
          <i />
          <i />
          <i>
            <Icon of={icon} />
          </i>
        </span>
        <div class="stack">
          <p role="alert">{text}</p>
          {comfort && <p class="muted">{comfort}</p>}
          {children}
        </div>
      </div>
    </Page>
  );
}
