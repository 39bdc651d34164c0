import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { type BadBackup, MAX_BACKUP_BYTES } from "../../play/backup/file.ts";

export function describeBadBackup({ fault, part }: BadBackup): string {
  const cause = t(`backup.bad.${fault}`, { part: part ?? "", megabytes: MAX_BACKUP_BYTES / 1e6 });
  return sentences(cause, t("backup.unchanged"));
}
