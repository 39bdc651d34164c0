import "../kit/field.css";
import "../kit/poster.css";
import "./invite.css";
import { Lock, Share2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { linkTo, share } from "../../platform/share.ts";
import { roomAddress } from "../../play/rooms/code.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "../members/context.ts";
import { CodeToType, Qr, useInvitationLink } from "../members/invitation.tsx";

export function InvitePoster({ isClosed }: { isClosed: boolean }): JSX.Element {
  const link = useInvitationLink();
  const hasQr = !!link && !isClosed;
  return (
    <div class="poster invite" data-surface data-tint="set">
      {hasQr && <Qr link={link} />}
      {!hasQr && (
        <p class="no-qr">
          {isClosed && <Icon of={Lock} />}
          {isClosed ? t("room.isClosed") : <OnlyHere />}
        </p>
      )}
      <div>
        <CodeToType hasQr={hasQr} />
        <InviteButton />
      </div>
    </div>
  );
}

function OnlyHere(): JSX.Element {
  return (
    <span>
      {t("room.onlyHere")}{" "}
      <code lang="en" dir="ltr" translate={false}>
        --host 0.0.0.0
      </code>
    </span>
  );
}

/** Opens the share sheet. Where there is none it copies the link, and shows it. */
export function InviteButton(): JSX.Element {
  const { client } = useRoom();
  const link = useInvitationLink();
  const [outcome, setOutcome] = useState<"copied" | "failed" | "local">();

  async function invite(): Promise<void> {
    const shared = link ? await share(t("room.invitation", { link })) : "local";
    if (shared !== "shared" && shared !== "cancelled") setOutcome(shared);
  }

  return (
    <>
      <Button icon={Share2} disabled={client.room.value?.isClosed} onClick={invite}>
        {t("room.invite")}
      </Button>
      {outcome && (
        <Dialog title={t("room.invite")} onClose={() => setOutcome(undefined)}>
          <p role="status">
            {outcome === "local" ? (
              <OnlyHere />
            ) : (
              t(outcome === "copied" ? "share.copied" : "share.failed")
            )}
          </p>
          <label class="field invite-link">
            {t("share.text")}
            <input
              type="text"
              dir="ltr"
              readOnly
              value={link ?? linkTo(roomAddress(client.code))}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}
