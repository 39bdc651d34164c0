import { effect, type Signal, signal, untracked } from "@preact/signals";
import type { Library } from "../../play/storage/library.ts";
import { RETRY_MS } from "../../play/storage/synced.ts";
import type { Awaiting } from "../kit/use-async.ts";
import { useLibrary } from "./context.ts";

interface Reading {
  /** Read again after every move, and not only when a game ends. */
  followsMoves?: boolean;
  /** The last answer shows until the next comes, so that a screen is whole when it comes back. */
  isKept?: boolean;
}

/**
 * The one way from storage into a component: it makes a hook that reads something, and reads it again
 * when storage changes, in any window, or after a failure. Components that ask the same question share one answer.
 */
export function storedHook<T, Args extends unknown[] = []>(
  read: (library: Library, ...args: Args) => Promise<T>,
  { followsMoves, isKept }: Reading = {},
): (...args: Args) => Awaiting<T> {
  const answers = new Map<string, Signal<Awaiting<T> & { erasures?: number }>>();

  function ask(library: Library, key: string, args: Args): Signal<Awaiting<T>> {
    let stop: (() => void) | undefined;
    const tries = signal(0);

    function follow(): () => void {
      let isCurrent = true;
      let retry: ReturnType<typeof setTimeout> | undefined;
      void tries.value;
      void (followsMoves ? library.changes : library.history).value;
      const erasures = library.erasures.peek();
      untracked(() => read(library, ...args))
        .then(
          (value) => ({ value }),
          (error) => ({ error: error ?? true }),
        )
        .then((outcome) => {
          if (!isCurrent) return;
          answer.value = { ...outcome, erasures };
          if ("error" in outcome) retry = setTimeout(() => tries.value++, RETRY_MS);
        });
      return () => {
        isCurrent = false;
        clearTimeout(retry);
      };
    }

    const answer = signal(
      {},
      {
        watched() {
          answers.set(key, answer);
          stop = effect(follow);
        },
        unwatched() {
          stop?.();
          if (!isKept) answers.delete(key);
        },
      },
    );
    return answer;
  }

  return (...args) => {
    const library = useLibrary();
    const key = JSON.stringify(args);
    const answer: Awaiting<T> & { erasures?: number } = (
      answers.get(key) ?? ask(library, key, args)
    ).value;
    // What was erased must not show even for a moment.
    return answer.erasures === library.erasures.value ? answer : {};
  };
}
