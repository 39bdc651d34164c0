import "./timeline.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { Mark, type MarkKind } from "./mark.tsx";

export interface Stop {
  /** What the header calls it. */
  name: string;
  /** How tall its bar is, beside the others. */
  size: number;
  mark?: MarkKind;
}

export interface TimelineProps {
  stops: readonly Stop[];
  step: number;
  onStep(step: number): void;
}

/** A slider through a game, with the game's shape drawn along it. */
export function Timeline({ stops, step, onStep }: TimelineProps): JSX.Element {
  const tallest = Math.max(...stops.map(({ size }) => size)) || 1;
  return (
    <div class="timeline" style={{ "--stops": stops.length }}>
      <div>
        {stops.map(({ size, mark }, i) => (
          <span key={i} style={{ "--size": size / tallest }} data-current={i === step || undefined}>
            {mark && <Mark kind={mark} />}
          </span>
        ))}
      </div>
      <input
        type="range"
        aria-label={t("review.step")}
        aria-valuetext={stops[step]?.name}
        min={0}
        max={stops.length - 1}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
