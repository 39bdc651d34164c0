import { useEffect, useState } from "preact/hooks";
import type { Library } from "../../play/storage/library.ts";
import { useLibrary } from "./context.ts";

/**
 * Makes a hook for something that is read from the player's history, and again when that changes.
 * The last answer is kept between screens, so that one is drawn whole when the player comes back.
 */
export function storedHook<T>(read: (library: Library) => Promise<T>): () => T | undefined {
  let last: { value: T; erasures: number } | undefined;
  return () => {
    const library = useLibrary();
    const erasures = library.erasures.value;
    const [, redraw] = useState({});
    useEffect(() => {
      read(library).then(
        (value) => {
          last = { value, erasures };
          redraw({});
        },
        () => undefined, // The screen does without it.
      );
    }, [library.history.value]);
    return last?.erasures === erasures ? last.value : undefined;
  };
}
