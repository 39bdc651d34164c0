// Where a request comes from.
import type { IncomingMessage } from "node:http";
import { isIP, isIPv4 } from "node:net";

/** The address that its limits are counted against. */
export function addressOf({ headers, socket }: IncomingMessage, isProxied: boolean): string {
  // A proxy adds to the end of the list. Whatever comes before is the caller's own word.
  const last = isProxied ? `${headers["x-forwarded-for"]}`.split(",").at(-1) : undefined;
  const forwarded = withoutPort(last?.trim() ?? "");
  return networkOf(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ""));
}

function withoutPort(address: string): string {
  const [, v6, v4] = /^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/.exec(address) ?? [];
  return v6 ?? v4 ?? address;
}

/** One home or phone has all the IPv6 addresses that share their first 64 bits. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, "");
  if (isIPv4(plain)) return plain;
  const [head = [], tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

/** Whether it is from a page of this server or of these origins, or else from no page at all. */
export function isFromOwnPage({ headers }: IncomingMessage, origins: string[]): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origins.includes(origin)) return true;
  // Behind a proxy, the server can't tell whether its pages have HTTPS.
  return ["http", "https"].some((scheme) => urlOf(`${scheme}://${host}`)?.origin === origin);
}

/** Whether it names the server in a way that no other device could. */
export function isByLocalName({ headers }: IncomingMessage): boolean {
  const name = urlOf(`http://${headers.host}`)?.hostname ?? "";
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(name);
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}
