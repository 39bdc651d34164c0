import { ChartNoAxesColumn, Download } from "@lucide/icons";
import type { JSX } from "preact";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { type Delivery, deliver, needsSheet } from "../../platform/download.ts";
import { reloadAndThrow } from "../../platform/reload.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { dayOf } from "../../play/game/days.ts";
import { Button } from "../kit/button.tsx";
import { useLibrary } from "../page/context.ts";
import { type Report, task } from "./task.ts";
import { TaskLine } from "./task-line.tsx";

export function ExportButton(): JSX.Element {
  const library = useLibrary();
  const save = (): Promise<void> =>
    task.run(async () => {
      await library.sync();
      const { file, partial } = await inWorker((jobs) => jobs.backups.export(library.unsaved()));
      return handOver(new File([file], fileName("json"), { type: file.type }), partial);
    });

  return (
    <Button icon={Download} disabled={task.busy.value} onClick={save}>
      {t("backup.export")}
    </Button>
  );
}

export function CsvButton(): JSX.Element {
  const library = useLibrary();
  const save = (): Promise<void> =>
    task.run(async () => {
      await library.sync();
      const entries = await inWorker((jobs) => jobs.ledger.wholeHistory());
      if (entries.length === 0) return { text: () => t("backup.noHistory") };
      const { csvOf } = await import("../../play/stats/csv.ts").catch(reloadAndThrow);
      const text = csvOf(entries, navigator.language);
      return handOver(new File([text], fileName("csv"), { type: "text/csv" }));
    });

  return (
    <Button tone="link" icon={ChartNoAxesColumn} disabled={task.busy.value} onClick={save}>
      {t("backup.csv")}
    </Button>
  );
}

/** The button with its report, for places that have no other job. */
export function Export(): JSX.Element {
  return (
    <div class="export stack">
      <ExportButton />
      <TaskLine />
    </div>
  );
}

function fileName(extension: string): string {
  return `sets-and-runs-${dayOf(new Date())}.${extension}`;
}

async function handOver(file: File, partial = false): Promise<Report> {
  // A long export outlasts its tap, and a browser may then refuse the file until the next.
  const retry = (): Promise<Report> => handOver(file, partial);
  const reportOf = (delivery: Delivery | "pending"): Report => ({
    text: () =>
      sentences(
        partial && t("backup.partial"),
        t(`backup.delivery.${delivery}`, { name: file.name }),
      ),
    isProblem: partial,
    retry: delivery === "shared" ? undefined : retry,
  });
  const outcome = deliver(file).then(reportOf);
  return needsSheet(file) ? { ...reportOf("pending"), sequel: outcome } : outcome;
}
