import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Contents } from "../../play/backup/contents.ts";
import { BadBackup, readBackup } from "../../play/backup/file.ts";
import type { Choice } from "../../play/backup/merge.ts";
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
  const [offer, setOffer] = useState<{ contents: Contents; findings: Findings }>();

  async function open(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    await task.run(async (progress) => {
      const contents = await readBackup(file, progress);
      if (contents instanceof BadBackup)
        return { text: describeBadBackup(contents), isProblem: true };
      setOffer({ contents, findings: await inspect(library, contents) });
      return undefined;
    });
    // Or choosing the same file again would go unnoticed.
    chooser.value = "";
  }

  function merge(contents: Contents, choice: Choice): void {
    setOffer(undefined);
    void task.run(async () => {
      await importAll(library, contents, choice);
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
          onMerge={(choice) => merge(offer.contents, choice)}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}

interface ImportDialogProps {
  findings: Findings;
  onMerge(choice: Choice): void;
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
          <Button onClick={() => onMerge("replace")}>{backup.mergeReplacing}</Button>
        </>
      )}
      {!findings.changesNothing && (
        <Button tone="primary" onClick={() => onMerge("keep")}>
          {contested ? backup.mergeKeeping : backup.merge}
        </Button>
      )}
      <Button onClick={onClose}>{findings.changesNothing ? backup.done : backup.cancel}</Button>
    </Dialog>
  );
}
