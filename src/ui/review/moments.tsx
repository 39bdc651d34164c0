import type { JSX } from "preact";
import type { Moment } from "../../engine/index.ts";
import { Dialog } from "../controls/dialog.tsx";
import { describeMoment } from "../words/coach.ts";
import { rummyReview as words } from "../words/review.ts";
import { Mark } from "./mark.tsx";

interface MomentsDialogProps {
  moments: readonly Moment[];
  /** Said instead, while there are none. */
  placeholder: string;
  onShow(moment: Moment): void;
  onClose(): void;
}

export function MomentsDialog({
  moments,
  placeholder,
  onShow,
  onClose,
}: MomentsDialogProps): JSX.Element {
  return (
    <Dialog title={words.moments} onClose={onClose}>
      {moments.length === 0 && <p>{placeholder}</p>}
      {moments.map((moment) => (
        <button key={moment.round} type="button" class="entry" onClick={() => onShow(moment)}>
          <b>
            <Verdict moment={moment} /> · {words.round(moment.round)}
          </b>
          {describeMoment(moment)}
        </button>
      ))}
    </Dialog>
  );
}

export function MomentCaption({ moment }: { moment: Moment }): JSX.Element {
  return (
    <>
      <Verdict moment={moment} />: {describeMoment(moment)}
    </>
  );
}

function Verdict({ moment: { verdict } }: { moment: Moment }): JSX.Element {
  return (
    <strong>
      <Mark verdict={verdict} /> {words.verdicts[verdict]}
    </strong>
  );
}
