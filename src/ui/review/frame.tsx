import "./review.css";
import type { ComponentChildren, JSX } from "preact";
import { goHome } from "../../platform/history.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Main } from "../controls/main.tsx";
import { common } from "../words/common.ts";
import { review } from "../words/review.ts";

interface ReviewFrameProps {
  /** What lies between the two ends of the header. */
  header: ComponentChildren;
  caption: ComponentChildren;
  step: number;
  steps: number;
  onStep(step: number): void;
  /** Drawn under the slider, along its length. */
  timeline: ComponentChildren;
  /** The button between Previous and Next. */
  overview: { label: string; open(): void };
  children: ComponentChildren;
}

/** What the reviews of both games share: a caption, the cards, and ways to step through. */
export function ReviewFrame(props: ReviewFrameProps): JSX.Element {
  const { step, steps, onStep, overview } = props;

  return (
    <Main title={review.title}>
      <div class="frame review">
        <header>
          <h1 class="spoken">{review.title}</h1>
          <IconButton icon="back" label={common.home} onClick={goHome} />
          <div class="readings">{props.header}</div>
        </header>
        <p class="status" role="status">
          <span>{props.caption}</span>
        </p>
        <div class="board">{props.children}</div>
        <div class="actions">
          <div class="timeline">
            {props.timeline}
            <input
              type="range"
              aria-label={review.step}
              min={0}
              max={steps - 1}
              value={step}
              onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
            />
          </div>
          <Button disabled={step === 0} onClick={() => onStep(step - 1)}>
            {review.previous}
          </Button>
          <Button onClick={overview.open}>{overview.label}</Button>
          <Button tone="primary" disabled={step === steps - 1} onClick={() => onStep(step + 1)}>
            {review.next}
          </Button>
        </div>
      </div>
    </Main>
  );
}
