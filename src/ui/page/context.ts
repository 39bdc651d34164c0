import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Flow } from "../../play/flow/flow.ts";
import type { Library } from "../../play/storage/library.ts";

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
