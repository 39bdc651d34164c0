// The addresses at which people find the server.
import { isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

export const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = ["0.0.0.0", "::"];
/** Containers, virtual machines and VPNs, which a phone on the same Wi-Fi does not reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
/** From the likeliest for a home or a classroom. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** What a device gives itself when nothing has given it an address. */
const SELF_ASSIGNED = /^(169\.254\.|fe80:)/;

export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

export interface Listening {
  /** As it was given, which may be a name for `address`. */
  host: string;
  address: string;
  port: number;
}

/** For a browser on this machine. */
export function ownSite({ host, port }: Listening): string {
  // Saved games belong to an origin, so this must be the name that the manual gives.
  return siteAt([LOOPBACK, ...EVERY_INTERFACE].includes(host) ? "localhost" : host, port);
}

export function isLoopback(address: string): boolean {
  return address.startsWith("127.") || address === "::1";
}

/** For other devices, from the likeliest to work. */
export function sharedSites({ address, port }: Listening, interfaces = ownInterfaces()): string[] {
  if (isLoopback(address)) return [];
  if (!EVERY_INTERFACE.includes(address)) return [siteAt(address, port)];
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, ...info })))
    .filter((each) => !each.internal && !SELF_ASSIGNED.test(each.address))
    .filter((each) => each.family === "IPv4" || isIPv6(address))
    .sort((a, b) => doubtOf(a) - doubtOf(b))
    .map((each) => siteAt(each.address, port));
}

function doubtOf({ name, address }: { name: string; address: string }): number {
  const range = PRIVATE_RANGES.findIndex((each) => each.test(address));
  const byRange = range >= 0 ? range : PRIVATE_RANGES.length + Number(isIPv6(address));
  return (VIRTUAL.test(name) ? 10 : 0) + byRange;
}

function ownInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Android, and some sandboxes, refuse to list them.
    return {};
  }
}

function siteAt(name: string, port: number): string {
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}
