import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import type { Moment } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { describeMoment } from "../words/coach.ts";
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
    <Dialog title={t("review.rummy.moments")} onClose={onClose}>
      {moments.length === 0 && <p>{placeholder}</p>}
      {moments.map((moment) => (
        <button key={moment.round} type="button" class="entry" onClick={() => onShow(moment)}>
          <span>
            <Verdict moment={moment} when={t("review.rummy.round", { n: moment.round })} />{" "}
            {describeMoment(moment)}
          </span>
          <Icon of={ChevronRight} />
        </button>
      ))}
    </Dialog>
  );
}

export function MomentCaption({ moment }: { moment: Moment }): JSX.Element {
  return (
    <p>
      <Verdict moment={moment} /> {describeMoment(moment)}
    </p>
  );
}

function Verdict({ moment: { verdict }, when }: { moment: Moment; when?: string }): JSX.Element {
  return (
    <b class="moment-verdict">
      <Mark kind={verdict} />
      {facts(t("review.rummy.verdict", { verdict }), when)}
    </b>
  );
}
