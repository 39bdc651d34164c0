import "./task-line.css";
import { RotateCcw, X } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { type Report, task } from "./task.ts";

const WORKING: Report = { text: () => t("backup.busy") };

/** Says how the latest job is going, or how it went. */
export function TaskLine(): JSX.Element | null {
  const [busy, done] = [task.busy.value, task.done.value];
  const report = busy ? WORKING : task.report.value;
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
