import type { JSX } from "preact";
import { download } from "../../platform/download.ts";
import { exportAll } from "../../play/backup/transfer.ts";
import { dayOf } from "../../play/days.ts";
import { Button } from "../controls/button.tsx";
import { useLibrary } from "../library.ts";
import { backup } from "../words/backup.ts";
import { useTask } from "./use-task.tsx";

export function ExportButton(): JSX.Element {
  const library = useLibrary();
  const task = useTask();

  const save = (): Promise<void> =>
    task.run(async (progress) => {
      const { file, partial } = await exportAll(library, progress);
      download(file, backup.fileName(dayOf(new Date())));
      return { text: partial ? backup.exportedPartly : backup.exported, isProblem: partial };
    });

  return (
    <>
      <Button disabled={task.busy} onClick={save}>
        {backup.export}
      </Button>
      {task.report}
    </>
  );
}
