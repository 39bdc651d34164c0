import {
  type Color,
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  modeLab65,
  modeLrgb,
  modeRgb,
  useMode,
} from "culori/fn";

useMode(modeRgb);
useMode(modeLab65);
const toLinear = useMode(modeLrgb);
const difference = differenceCiede2000();

/** In CIEDE2000. Far more than patches side by side would need, since stripes are thin and apart. */
const PLAINLY_APART = 20;

type Filter = <C extends Color>(color: C) => C;

/** The commonest first. */
const SIGHTS: [Sight, Filter][] = [
  ["all", (color) => color],
  ["redGreen", filterDeficiencyDeuter()],
  ["redGreen", filterDeficiencyProt()],
  ["blueYellow", filterDeficiencyTrit()],
];

type Sight = "all" | "redGreen" | "blueYellow";

export interface Lookalike<Ink> {
  pair: [Ink, Ink];
  /** The commonest sight that confuses them. */
  sight: Sight;
}

/** The pairs of inks that are hard to tell apart. `colorOf` gives a CSS colour. */
export function lookalikes<Ink>(
  inks: readonly Ink[],
  colorOf: (ink: Ink) => string,
): Lookalike<Ink>[] {
  const pairs = inks.flatMap((a, i) => inks.slice(i + 1).map((b): [Ink, Ink] => [a, b]));
  return pairs.flatMap((pair) => {
    const [a, b] = [colorOf(pair[0]), colorOf(pair[1])];
    const [sight] =
      SIGHTS.find(([, filter]) => difference(seen(a, filter), seen(b, filter)) < PLAINLY_APART) ??
      [];
    return sight ? [{ pair, sight }] : [];
  });
}

/** The model behind the filters is for linear light, but culori runs it on whatever `rgb` holds. */
function seen(color: string, filter: Filter): Color {
  const { r = 0, g = 0, b = 0 } = toLinear(color) ?? {};
  return { ...clampRgb(filter({ mode: "rgb", r, g, b })), mode: "lrgb" };
}
