import { ChevronDown, ChevronUp } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { gamesUnderWay } from "../../play/storage/in-hand.ts";
import { Icon } from "../kit/icon.tsx";
import { useKept } from "../kit/use-kept.ts";
import { readDigest } from "../page/use-digest.ts";
import { storedHook } from "../page/use-stored.ts";

/** The modes that everyone is shown. */
const USUAL: readonly SetModeName[] = ["classic", "junior", "sprint", "puzzle", "ultra"];

const usePlayedModes = storedHook(async (library) => {
  const [hasResults, underWay] = await library.repository.read((records) =>
    Promise.all([records.hasAny("result"), gamesUnderWay(records)]),
  );
  // With no results there are no stored totals, and the worker would be started for nothing.
  const digest = hasResults ? await readDigest(library) : undefined;
  const ended = digest ? [...digest.boards, ...digest.contests.recent] : [];
  return [...ended, ...underWay].flatMap(({ options }) => options.mode ?? []);
});

export interface ModeSplit {
  /** Shown at once. */
  usual: SetModeName[];
  /** Until the history is read, there is nothing after the usual modes, so that nothing moves. */
  later?: { played: SetModeName[]; rest: SetModeName[] };
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** Sorts modes into those on show and those under More. `chosen` is never tucked away. */
export function useModeSplit(modes: readonly SetModeName[], chosen?: SetModeName): ModeSplit {
  const { value, error } = usePlayedModes();
  const [isOpen, setOpen] = useKept("more", false);
  const [known, setKnown] = useKept<string[] | undefined>("played", undefined);
  const read = error ? [] : value;

  // A mode that is tried from under More is still there when the player comes back.
  useLayoutEffect(() => {
    if (read && !isOpen) setKnown([...new Set(chosen ? [...read, chosen] : read)]);
  }, [value, error]);

  const others = modes.filter((mode) => !USUAL.includes(mode));
  const later = known && {
    played: others.filter((mode) => known.includes(mode)),
    rest: others.filter((mode) => !known.includes(mode)),
  };
  return { usual: USUAL.filter((mode) => modes.includes(mode)), later, isOpen, setOpen };
}

export function MoreButton({ later, isOpen, setOpen }: ModeSplit): JSX.Element | null {
  if (!later?.rest.length) return null;
  return (
    <button
      type="button"
      class="button more-modes"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      {t("modes.more")}
      <Icon of={isOpen ? ChevronUp : ChevronDown} />
    </button>
  );
}
