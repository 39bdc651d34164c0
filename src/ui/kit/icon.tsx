import type { LucideIconData } from "@lucide/icons";
import { h, type JSX } from "preact";

/** Each screen imports the icons that it draws from `@lucide/icons`, so they come with its code. */
export type IconData = LucideIconData;

export function Icon({ of }: { of: IconData }): JSX.Element {
  return <Drawing of={of} class={`icon lucide-${of.name}`} stroke-width={2.4} />;
}

/** An icon's lines alone, for a place that gives them a size and a style of its own. */
export function Drawing({
  of,
  ...rest
}: { of: IconData } & JSX.IntrinsicElements["svg"]): JSX.Element {
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width={2}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
      {...rest}
    >
      {of.node.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
