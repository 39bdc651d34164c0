import { ChevronLeft, ChevronRight } from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { goBackOr } from "../../platform/history.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Reading } from "../kit/reading.tsx";
import { Verdicts } from "../result/verdicts.tsx";
import { TableLayout } from "../table/layout.tsx";
import { Timeline, type TimelineProps } from "./timeline.tsx";
import "./review.css";

interface ReviewFrameProps extends TimelineProps {
  session: AnySession;
  /** Under the name of the stop. */
  subtitle: string;
  /** Before that name, and at the far end of the header. */
  picture?: ComponentChildren;
  corner?: ComponentChildren;
  caption: ComponentChildren;
  /** The button between Previous and Next. */
  overview: { label: string; open(): void };
  children: ComponentChildren;
}

/** What the reviews of both games share: a caption, the cards, and ways to step through. */
export function ReviewFrame(props: ReviewFrameProps): JSX.Element {
  const { stops, step, onStep, overview } = props;
  const { game, result } = props.session.state.value;
  const readings = (
    <>
      {props.picture}
      <Reading label={props.subtitle}>{stops[step]?.name}</Reading>
    </>
  );
  const actions = (
    <>
      <Timeline {...{ stops, step, onStep }} />
      <Button
        icon={ChevronLeft}
        label={t("review.previous")}
        disabled={step === 0}
        onClick={() => onStep(step - 1)}
      />
      <Button onClick={overview.open}>{overview.label}</Button>
      <Button tone="primary" disabled={step === stops.length - 1} onClick={() => onStep(step + 1)}>
        {t("review.next")}
        <Icon of={ChevronRight} />
      </Button>
    </>
  );
  return (
    <TableLayout
      {...{ readings, actions }}
      class="review"
      game={game.options.game}
      title={t("review.title")}
      onBack={() => goBackOr(`#/result/${game.id}`)}
      corner={props.corner}
      above={result && <Verdicts game={game} result={result} />}
      status={props.caption}
    >
      {props.children}
    </TableLayout>
  );
}
