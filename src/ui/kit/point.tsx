import "./point.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface PointProps {
  /** An icon's name, or a picture of about that size. */
  picture: IconName | JSX.Element;
  term?: string;
  children: ComponentChildren;
}

/** A short statement beside its picture. */
export function Point({ picture, term, children }: PointProps): JSX.Element {
  return (
    <p class="point">
      {typeof picture === "string" ? <Icon name={picture} /> : picture}
      <span>
        {term && <b>{term} </b>}
        {children}
      </span>
    </p>
  );
}
