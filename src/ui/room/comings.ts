import { useEffect, useRef, useState } from "preact/hooks";
import { list, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";

/** A class that scans the code together is told of in a few sentences. */
const GATHER_MS = 2000;
const MOST_NAMED = 3;

interface Present {
  id: number;
  shownAs: string;
}

/** Who has come and who has gone. It is empty if nobody has. */
export function comingsLine(before: readonly Present[], after: readonly Present[]): string {
  const came = onlyIn(after, before);
  const went = onlyIn(before, after);
  return sentences(
    came && t("room.came", { names: came }),
    went && t("room.went", { names: went }),
  );
}

function onlyIn(these: readonly Present[], those: readonly Present[]): string | undefined {
  const names = these
    .filter(({ id }) => !those.some((other) => other.id === id))
    .map(({ shownAs }) => isolate(shownAs));
  if (names.length === 0) return undefined;
  return names.length > MOST_NAMED ? t("unit.players", { n: names.length }) : list(names);
}

/** The latest such line, for a screen reader. Its number tells it from an earlier one just like it. */
export function useComings(here: readonly Present[]): { line: string; number: number } {
  const [{ before, after, number }, tell] = useState({ before: here, after: here, number: 0 });
  const latest = useRef(here);
  latest.current = here;
  useEffect(() => {
    const timer = setInterval(() => {
      if (comingsLine(after, latest.current))
        tell({ before: after, after: latest.current, number: number + 1 });
    }, GATHER_MS);
    return () => clearInterval(timer);
  }, [number]);
  // Those who are still here go by the names that they have now.
  const renamed = after.map((one) => here.find(({ id }) => id === one.id) ?? one);
  return { line: comingsLine(before, renamed), number };
}
