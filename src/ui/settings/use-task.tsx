import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Progress } from "../../play/backup/file.ts";
import { backup } from "../words/backup.ts";

export interface Report {
  text: string;
  isProblem?: boolean;
}

interface Task {
  busy: boolean;
  run(work: (progress: Progress) => Promise<Report | undefined>): Promise<void>;
  /** The line that says how it is going, or how it went. */
  report: JSX.Element | undefined;
}

/** A slow job on the player's data, which always ends by saying what happened. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState<Report>();

  async function run(work: (progress: Progress) => Promise<Report | undefined>): Promise<void> {
    setBusy(true);
    setReport({ text: backup.busy });
    const progress: Progress = (fraction) => setReport({ text: backup.working(fraction) });
    setReport(await work(progress).catch(() => ({ text: backup.failed, isProblem: true })));
    setBusy(false);
  }

  const role = report?.isProblem ? "alert" : "status";
  return {
    busy,
    run,
    report: report && (
      <p key={role} role={role} aria-busy={busy} class={report.isProblem ? "warning" : "muted"}>
        {report.text}
      </p>
    ),
  };
}
