import { letterOf, useKeys } from "../kit/use-keys.ts";
import { useLibrary } from "../page/context.ts";

/** Runs an action bar by its letters, if the player has them on. It gives each button's shortcut. */
export function useLetterKeys(
  actions: Record<string, (() => void) | undefined>,
  onEscape: () => void,
): (letter: string) => string | undefined {
  const { letterKeys } = useLibrary().settings.current.value;
  useKeys((event) => {
    if (event.key === "Escape") onEscape();
    else if (letterKeys && !event.repeat) actions[letterOf(event)]?.();
  });
  return (letter) => (letterKeys ? letter : undefined);
}
