import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { afterFirstScreen } from "../kit/first-screen.ts";
import { Unloaded } from "./unloaded.tsx";

/** By then the cards have landed, and the player is still looking the screen over. */
const FETCH_AHEAD_MS = 500;

interface Fetchable {
  fetchCode(): void;
}

/** A screen whose code is fetched when it is first drawn, or sooner by `useFetchAhead`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & Fetchable {
  const screen = signal<FunctionComponent<Props> | undefined>();

  function fetchCode(): void {
    // A failure is final too: Vite asks for a style sheet only once, so a retry would be unstyled.
    if (screen.peek()) return;
    void load()
      .catch((): FunctionComponent<Props> => Unloaded)
      .then((loaded) => {
        screen.value = loaded;
      });
  }

  function OnDemand(props: Props): JSX.Element | null {
    const Screen = screen.value;
    if (!Screen) fetchCode();
    return Screen ? <Screen {...props} /> : null;
  }
  return Object.assign(OnDemand, { fetchCode });
}

/** Fetches the screens that the player may go to from this one, so that no tap waits for the network. */
export function useFetchAhead(...screens: Fetchable[]): void {
  useEffect(() => {
    afterFirstScreen(() => {
      for (const screen of screens) setTimeout(screen.fetchCode, FETCH_AHEAD_MS);
    });
  }, [screens[0]]);
}
