import type { ComponentChildren, JSX } from "preact";
import { Button } from "../kit/button.tsx";
import { letterOf, useKeys } from "../kit/use-keys.ts";
import { useLibrary } from "../page/context.ts";
import { showsKeys } from "../set/keys.ts";

/** Not a key of the usual twelve cards, nor Enter, so that a game's last keys never deal again. */
const KEY = "N";

interface AgainProps {
  disabled?: boolean;
  /** Whether it is on, where it only says that the player is ready. */
  pressed?: boolean;
  onDeal(): void;
  children: ComponentChildren;
}

/** A Result's main button, which one key presses too. */
export function AgainButton({ disabled, pressed, onDeal, children }: AgainProps): JSX.Element {
  const settings = useLibrary().settings.current.value;
  const shortcut = settings.letterKeys ? KEY : undefined;
  useKeys((event) => letterOf(event) === shortcut && !event.repeat && !disabled && onDeal(), 1);
  return (
    <Button
      tone="primary"
      stepwise={pressed !== undefined}
      {...{ shortcut, disabled, pressed }}
      onClick={onDeal}
    >
      {children}
      {showsKeys(settings) && (
        <span class="key" aria-hidden="true">
          {KEY}
        </span>
      )}
    </Button>
  );
}
