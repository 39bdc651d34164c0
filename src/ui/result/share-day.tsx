import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { linkTo } from "../../platform/share.ts";
import type { Day } from "../../play/game/days.ts";
import { dailyDeal } from "../../play/games/daily.ts";
import { makeLink } from "../../play/links/address.ts";
import { Dialog } from "../kit/dialog.tsx";
import { useDay, useDays, useStreaks } from "../page/use-days.ts";
import { SharedText } from "./share.tsx";
import { dayText } from "./share-text.ts";

/** One message for all of a day's games. Its link opens the first, which leads on to the others. */
export function ShareDayDialog({ day, onClose }: { day: Day; onClose(): void }): JSX.Element {
  const streak = useStreaks(useDays())?.reached.get(day)?.length;
  const played = (useDay(day) ?? []).flatMap(({ session }) => {
    const { game, result } = session?.state.value ?? {};
    return game && result ? { game, result } : [];
  });
  const link = linkTo(makeLink({ ...dailyDeal("set", day), day }));
  return (
    <Dialog title={t("daily.share")} onClose={onClose}>
      <SharedText text={dayText(day, played, streak, link)} rows={11} />
    </Dialog>
  );
}
