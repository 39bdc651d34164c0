import { Hash } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { navigate } from "../../platform/history.ts";
import type { Invitation } from "../../play/links/invitation.ts";
import { spacedCode } from "../../play/rooms/code.ts";
import { parseEntry } from "../../play/rooms/entry.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { FieldForm } from "./field.tsx";

/** On iOS a link opens in Safari, so this is the way to get it into the installed app. */
export function CodeButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Hash} onClick={() => setOpen(true)}>
        {t("code.enter")}
      </Button>
      {isOpen && (
        <Dialog title={t("code.enter")} onClose={() => setOpen(false)}>
          <CodeForm expects="deal" label={t("code.label")} submit={t("code.open")} />
        </Dialog>
      )}
    </>
  );
}

interface CodeFormProps {
  expects: "room" | "deal";
  label: string;
  submit: string;
}

/** Opens a deal or a room, from its code or its link. */
export function CodeForm({ expects, label, submit }: CodeFormProps): JSX.Element {
  const [unsure, setUnsure] = useState<Invitation>();

  function open(invitation: Invitation): void {
    const [reading] = invitation.readings;
    if (invitation.isSure && reading) navigate(reading.address);
    else setUnsure(invitation);
  }

  return (
    <>
      <FieldForm
        {...{ label, submit }}
        inline={expects === "room"}
        parse={(text) => parseEntry(text, expects)}
        // On a page, a line that came as the last letter was typed would move Join.
        describe={expects === "deal" ? describe : undefined}
        onSubmit={open}
      />
      {unsure && (
        <Dialog title={t("code.unsureTitle")} onClose={() => setUnsure(undefined)}>
          <Doubt readings={unsure.readings} />
          {unsure.readings.map(({ address, code = "", isRoom }) => (
            <Button key={address} onClick={() => navigate(address)}>
              {isRoom ? roomName(code) : t("code.play", { code })}
            </Button>
          ))}
          <Button tone="primary" onClick={() => setUnsure(undefined)}>
            {t("code.edit")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** A code that only stood among other words, as in "try classic please", has no fault to name. */
function Doubt({ readings }: Pick<Invitation, "readings">): JSX.Element | null {
  if (readings.length > 1) return <p>{t("code.several")}</p>;
  return readings[0]?.isUnusual ? <p>{t("code.unsure")}</p> : null;
}

function roomName(code: string): string {
  return t("room.named", { code: isolate(spacedCode(code)) });
}

function describe({ isSure, readings: [reading] }: Invitation): string | undefined {
  if (!isSure || !reading?.code) return undefined;
  return reading.isRoom ? roomName(reading.code) : t("code.readAs", { code: reading.code });
}
