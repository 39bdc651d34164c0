import "./point.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconData } from "./icon.tsx";

interface PointProps {
  /** An icon, or a picture of about that size. */
  picture: IconData | JSX.Element;
  term?: string;
  children: ComponentChildren;
}

/** A short statement beside its picture. */
export function Point({ picture, term, children }: PointProps): JSX.Element {
  return (
    <p class="point">
      {"node" in picture ? <Icon of={picture} /> : picture}
      <span>
        {term && <b>{term} </b>}
        {children}
      </span>
    </p>
  );
}
