import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { BadBackup, type Records, readBackup } from "../../play/backup/file.ts";
import { type Findings, importAll, inspect } from "../../play/backup/transfer.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useLibrary } from "../library.ts";
import { backup, describeBadBackup } from "../words/backup.ts";
import { useTask } from "./use-task.tsx";

export function ImportButton(): JSX.Element {
  const library = useLibrary();
  const task = useTask();
  const input = useRef<HTMLInputElement>(null);
  const [offer, setOffer] = useState<{ records: Records; findings: Findings }>();

  async function open(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    await task.run(async (progress) => {
      const records = await readBackup(file, progress);
      if (records instanceof BadBackup)
        return { text: describeBadBackup(records), isProblem: true };
      setOffer({ records, findings: await inspect(library, records) });
      return undefined;
    });
    // Or choosing the same file again would go unnoticed.
    chooser.value = "";
  }

  function merge(records: Records, replace: boolean): void {
    setOffer(undefined);
    void task.run(async () => {
      await importAll(library, records, replace);
      return { text: backup.imported };
    });
  }

  return (
    <>
      <Button disabled={task.busy} onClick={() => input.current?.click()}>
        {backup.import}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {task.report}
      {offer && (
        <ImportDialog
          findings={offer.findings}
          onMerge={(replace) => merge(offer.records, replace)}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}

interface ImportDialogProps {
  findings: Findings;
  onMerge(replace: boolean): void;
  onClose(): void;
}

function ImportDialog({ findings, onMerge, onClose }: ImportDialogProps): JSX.Element {
  const contested = findings.conflicts.length > 0;
  return (
    <Dialog title={backup.import} onClose={onClose}>
      <p>
        {backup.found(findings)} {backup.news(findings)}
      </p>
      {contested && (
        <>
          <p>{backup.conflict(findings.conflicts)}</p>
          <Button onClick={() => onMerge(true)}>{backup.mergeReplacing}</Button>
        </>
      )}
      {!findings.changesNothing && (
        <Button tone="primary" onClick={() => onMerge(false)}>
          {contested ? backup.mergeKeeping : backup.merge}
        </Button>
      )}
      <Button onClick={onClose}>{backup.cancel}</Button>
    </Dialog>
  );
}
