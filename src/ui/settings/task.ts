import { signal } from "@preact/signals";
import { t } from "../../locales/index.ts";
import type { Progress } from "../../play/backup/file.ts";

export interface Report {
  /** Worded when it is drawn, since an import or an erase can change the language. */
  text(): string;
  isProblem?: boolean;
  /** Another try at saving a file. */
  retry?: Work;
  /** Whether that file may be the only copy of the data, so that only the player may let it go. */
  isPrecious?: boolean;
  /** What takes its place, if that ever comes. No button waits for it. */
  sequel?: Promise<Report>;
}

type Work = (progress: Progress) => Promise<Report | undefined>;

/** Slow jobs on the player's data, one at a time. Only the latest has a report. */
class Task {
  readonly busy = signal(false);
  /** From 0 to 1, where the work can tell. */
  readonly done = signal<number | undefined>();
  readonly report = signal<Report | undefined>();

  async run(work: Work): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    this.done.value = undefined;
    const report: Report | undefined = await work((done) => {
      this.done.value = done;
    }).catch(() => ({ text: () => t("backup.failed"), isProblem: true }));
    this.report.value = report;
    this.busy.value = false;
    void report?.sequel?.then((sequel) => {
      if (this.report.peek() === report) this.report.value = sequel;
    });
  }

  readonly dismiss = (): void => {
    this.report.value = undefined;
  };

  /** Clears a report that the player has moved on from. */
  readonly moveOn = (): void => {
    if (!this.report.peek()?.isPrecious) this.dismiss();
  };
}

/** A job outlives the screen or dialog that began it, so the window has just one. */
export const task = new Task();
