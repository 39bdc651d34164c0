import type { JSX } from "preact";
import { LEVELS } from "../../play/steps/levels.ts";
import { useKept } from "../kit/use-kept.ts";
import { LevelScreen } from "./level.tsx";
import { StepsMap } from "./map.tsx";

/** The map of the levels, or the one being played. */
export function StepsPage(): JSX.Element {
  const [id, open] = useKept<string | undefined>("level", undefined);
  const level = LEVELS.find((each) => each.id === id);
  if (!level) return <StepsMap onOpen={(chosen) => open(chosen.id)} />;
  return <LevelScreen key={id} level={level} onLeave={(next) => open(next?.id)} />;
}
