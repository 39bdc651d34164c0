import { Hash } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { navigate } from "../../platform/history.ts";
import { type Invitation, parseInvitation } from "../../play/links/invitation.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { FieldForm } from "./field.tsx";

/** On iOS a link opens in Safari, so this is the way to get it into the installed app. */
export function CodeButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [unsure, setUnsure] = useState<Invitation>();

  function open(invitation: Invitation): void {
    const [reading] = invitation.readings;
    if (invitation.isSure && reading) navigate(reading.address);
    else setUnsure(invitation);
  }

  return (
    <>
      <Button icon={Hash} onClick={() => setOpen(true)}>
        {t("code.enter")}
      </Button>
      {isOpen && (
        <Dialog title={t("code.enter")} onClose={() => setOpen(false)}>
          <FieldForm
            label={t("code.label")}
            submit={t("code.open")}
            parse={parseInvitation}
            describe={describe}
            onSubmit={open}
          />
        </Dialog>
      )}
      {unsure && (
        <Dialog title={t("code.unsureTitle")} onClose={() => setUnsure(undefined)}>
          <Doubt readings={unsure.readings} />
          {unsure.readings.map(({ address, code = "" }) => (
            <Button key={address} onClick={() => navigate(address)}>
              {t("code.play", { code })}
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

function describe({ isSure, readings: [reading] }: Invitation): string | undefined {
  return isSure && reading?.code ? t("code.readAs", { code: reading.code }) : undefined;
}
