import "./invitation.css";
import { Lock } from "@lucide/icons";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../locales/index.ts";
import { spacedCode } from "../../play/rooms/code.ts";
import { afterFrame } from "../kit/after-frame.ts";
import { Icon } from "../kit/icon.tsx";
import { useRoom } from "./context.ts";
import { invitationLink } from "./link.ts";

/** In modules. A camera needs a light margin to find the code by. */
const MARGIN = 3;

/** There is none where only this computer can reach the server. */
export function useInvitationLink(): string | undefined {
  const { client } = useRoom();
  return invitationLink(client.code, location.href, client.site.value);
}

function drawingOf(link: string): { size: number; path: string } {
  const { size, data } = encode(link, { border: MARGIN });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** It is as wide as `--qr`. Encoding is slow on a phone, so the screen round it is painted first. */
export function Qr({ link }: { link: string }): JSX.Element {
  const [{ size, path }, draw] = useState({ size: 1, path: "" });
  useLayoutEffect(() => afterFrame(() => draw(drawingOf(link))), [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("room.qr")}>
      <path d={path} />
    </svg>
  );
}

/** The code, under what to do with it. */
export function CodeToType({ hasQr }: { hasQr: boolean }): JSX.Element {
  return (
    <p class="code-to-type">
      <small>{t(hasQr ? "room.scan" : "room.code")}</small>{" "}
      <b dir="ltr" translate={false}>
        {spacedCode(useRoom().client.code)}
      </b>
    </p>
  );
}

/** The way into the room, small enough to stand beside a game. A closed door takes the QR's place. */
export function RoomCode(): JSX.Element {
  const link = useInvitationLink();
  const isClosed = useRoom().client.room.value?.isClosed;
  return (
    <div class="room-code">
      {link && !isClosed && <Qr link={link} />}
      {link && isClosed && (
        <span class="qr closed" role="img" aria-label={t("room.isClosed")}>
          <Icon of={Lock} />
        </span>
      )}
      <CodeToType hasQr={!!link && !isClosed} />
    </div>
  );
}
