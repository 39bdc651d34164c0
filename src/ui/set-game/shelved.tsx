import type { JSX } from "preact";
import type { SetSession } from "../../play/set/match.ts";
import { Shelf } from "../set/shelf.tsx";
import { SetScreen } from "./screen.tsx";

/** The screen for a mode that shows something above its table. */
export function ShelvedScreen({ session }: { session: SetSession }): JSX.Element {
  return <SetScreen session={session} Shelf={Shelf} />;
}
