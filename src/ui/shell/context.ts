import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Flow } from "../../play/game/flow.ts";
import type { Library } from "../../play/storage/library.ts";
import type { Slot } from "../../play/storage/slot.ts";

export interface Services {
  library: Library;
  flow: Flow;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("A screen was drawn outside the app");
  return services;
}

export function useLibrary(): Library {
  return useServices().library;
}

export function useFlow(): Flow {
  return useServices().flow;
}

/** A slot, kept in step with storage for as long as the component shows it. */
export function useSlot(name: string): Slot {
  const library = useLibrary();
  const slot = useMemo(() => library.hold(name), [name]);
  useLayoutEffect(() => () => library.release(slot), [slot]);
  return slot;
}
