import "./disclosure.css";
import { ChevronDown } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";
import { useKept } from "./use-kept.ts";

/** Details that are tucked away. They are open again when the player comes back to them. */
export function Disclosure({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useKept(title, false);
  return (
    <details
      class="disclosure"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {title}
        <Icon of={ChevronDown} />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
