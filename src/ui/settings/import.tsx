import { Upload } from "@lucide/icons";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { askForPersistence } from "../../platform/persistence.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import type { Preview } from "../../play/backup/backups.ts";
import type { Choice } from "../../play/backup/merge.ts";
import { Button } from "../kit/button.tsx";
import { Choices } from "../kit/choices.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { describeBadBackup } from "../words/backup.ts";
import { gameName } from "../words/names.ts";
import { task } from "./task.ts";

export function ImportButton(): JSX.Element {
  const library = useLibrary();
  const input = useRef<HTMLInputElement>(null);
  const [preview, setPreview] = useState<Preview>();

  async function open(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    await task.run(async (progress) => {
      await library.sync();
      const found = await inWorker((jobs) => jobs.backups.open(file, proxy(progress)));
      if ("fault" in found) return { text: () => describeBadBackup(found), isProblem: true };
      setPreview(found);
      return undefined;
    });
    // Or choosing the same file again would go unnoticed.
    chooser.value = "";
  }

  function merge(choice: Choice): void {
    setPreview(undefined);
    void task.run(async (progress) => {
      const outcome = await inWorker((jobs) => jobs.backups.import(choice, proxy(progress)));
      if (typeof outcome === "object") {
        setPreview(outcome);
        return { text: () => t("backup.outdated") };
      }
      void askForPersistence();
      await library.refresh();
      if (outcome) return { text: () => t("backup.unfinished"), isProblem: true };
      inWorker(({ ledger }) => ledger.study()).catch(() => undefined);
      return { text: () => t("backup.imported") };
    });
  }

  function cancel(): void {
    setPreview(undefined);
    void inWorker((jobs) => jobs.backups.close());
  }

  return (
    <>
      <Button icon={Upload} disabled={task.busy.value} onClick={() => input.current?.click()}>
        {t("backup.import")}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {preview && <ImportDialog preview={preview} onMerge={merge} onClose={cancel} />}
    </>
  );
}

interface ImportDialogProps {
  preview: Preview;
  onMerge(choice: Choice): void;
  onClose(): void;
}

function ImportDialog({
  preview: { holds, integrity, changes },
  onMerge,
  onClose,
}: ImportDialogProps): JSX.Element {
  const [choice, setChoice] = useState<Choice>("keep");
  const {
    any,
    results,
    inProgress,
    branches,
    deals,
    drills,
    stars,
    practices,
    settings,
    others,
    conflicts,
  } = changes;
  const news = [
    results > 0 && t("backup.adds.results", { n: results }),
    inProgress > 0 && t("backup.adds.inProgress", { n: inProgress }),
    branches > 0 && t("backup.adds.branches", { n: branches }),
    deals > 0 && t("backup.adds.deals", { n: deals }),
    drills > 0 && t("backup.adds.drills", { n: drills }),
    stars > 0 && t("backup.adds.stars", { n: stars }),
    practices > 0 && t("backup.adds.practices", { n: practices }),
    others > 0 && t("backup.adds.others", { n: others }),
    settings && t("backup.adds.settings"),
    !any && t("backup.adds.nothing"),
  ].filter((line) => line !== false);
  return (
    <Dialog title={t("backup.import")} onClose={onClose}>
      {integrity === "changed" && (
        <p class="notice" role="alert">
          {t("backup.changed")}
        </p>
      )}
      <div class="tallies backup-holds">
        <Reading label={t("backup.holds.results", { n: holds.results })}>{holds.results}</Reading>
        <Reading label={t("backup.holds.inProgress", { n: holds.inProgress })}>
          {holds.inProgress}
        </Reading>
      </div>
      <ul>
        {news.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {any && integrity === "unknown" && <small class="muted">{t("backup.unchecked")}</small>}
      {conflicts.length > 0 && (
        <>
          <p>{t("backup.conflict", { games: facts(...new Set(conflicts.map(gameName))) })}</p>
          <Choices<Choice>
            label={t("backup.choice")}
            options={{ keep: t("backup.choice.keep"), replace: t("backup.choice.replace") }}
            value={choice}
            onChange={setChoice}
          />
        </>
      )}
      {any && (
        <Button
          tone={integrity === "changed" ? "danger" : "primary"}
          onClick={() => onMerge(choice)}
        >
          {t("backup.merge")}
        </Button>
      )}
      <Button onClick={onClose}>{t(any ? "backup.cancel" : "backup.done")}</Button>
    </Dialog>
  );
}
