import "./task.css";
import { RotateCcw, X } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import type { Progress } from "../../play/backup/file.ts";
import { Button, IconButton } from "../kit/button.tsx";

export interface Report {
  /** Worded when it is drawn, since an import or an erase can change the language. */
  text(): string;
  isProblem?: boolean;
  /** Another try at saving a file. */
  retry?: Work;
}

type Work = (progress: Progress) => Promise<Report | undefined>;

export interface Task {
  busy: boolean;
  /** From 0 to 1, where the work can tell. */
  done: number | undefined;
  report: Report | undefined;
  run(work: Work): Promise<void>;
  dismiss(): void;
}

/** Slow jobs on the player's data, one at a time. Only the latest has a report. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [done, setDone] = useState<number>();
  const [report, setReport] = useState<Report>();

  async function run(work: Work): Promise<void> {
    setBusy(true);
    setDone(undefined);
    setReport(
      await work(setDone).catch(() => ({ text: () => t("backup.failed"), isProblem: true })),
    );
    setBusy(false);
  }

  return {
    busy,
    done,
    report: busy ? { text: () => t("backup.busy") } : report,
    run,
    dismiss: () => setReport(undefined),
  };
}

/** Says how the latest job is going, or how it went. */
export function TaskLine({ task }: { task: Task }): JSX.Element | null {
  const { busy, done, report } = task;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.scrollIntoView({ block: "nearest" }), [busy, report?.text()]);
  if (!report) return null;

  const { isProblem, retry } = report;
  const text = report.text();
  const role = isProblem ? "alert" : "status";
  return (
    <div ref={ref} class="task-line" data-role={role}>
      <p key={role} role={role} aria-busy={busy}>
        {text}
        {busy && <progress aria-label={text} value={done} key={done === undefined} />}
      </p>
      {!busy && <IconButton icon={X} label={t("notice.dismiss")} onClick={task.dismiss} />}
      {retry && (
        <Button tone="link" icon={RotateCcw} onClick={() => task.run(retry)}>
          {t("backup.again")}
        </Button>
      )}
    </div>
  );
}
