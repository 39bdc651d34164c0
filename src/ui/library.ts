import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Library } from "../play/storage/library.ts";

export const LibraryContext = createContext<Library | undefined>(undefined);

export function useLibrary(): Library {
  const library = useContext(LibraryContext);
  if (!library) throw new Error("A screen was drawn outside the app");
  return library;
}
