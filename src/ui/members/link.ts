import { roomAddress } from "../../play/rooms/code.ts";

/** The names by which a device knows only itself. */
const OWN_HOST = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A link to the room that works on another device, by this page's address or else the server's. */
export function invitationLink(code: string, page: string, site?: string): string | undefined {
  const app = [page, site ?? page]
    .map((address) => new URL(address, page))
    .find(({ hostname }) => !OWN_HOST.test(hostname));
  return app && `${app.origin}${app.pathname}${roomAddress(code)}`;
}
