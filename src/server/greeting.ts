// What the command prints once it is listening.
import { encode } from "uqr";
import { type Interfaces, isLoopback, type Listening, ownSite, sharedSites } from "./network.ts";

const BLACK_ON_WHITE = "\u001b[30;107m";
const PLAIN = "\u001b[0m";

export function greeting(
  listening: Listening,
  hasColours: boolean,
  interfaces?: Interfaces,
): string {
  const lines = [`Sets & Runs is at ${ownSite(listening)}`];
  const [site, ...others] = sharedSites(listening, interfaces);
  if (site) lines.push(`Other devices on this network can open ${site}`, ...qr(site, hasColours));
  else if (!isLoopback(listening.address))
    lines.push("No network was found, so other devices can't reach it yet.");
  if (others.length > 0) lines.push(`If they can't, try ${others.join(" or ")}`);
  return lines.join("\n");
}

/** Two rows of squares to a line. With no colours to set, it takes the terminal to be dark. */
function qr(text: string, hasColours: boolean): string[] {
  const { data } = encode(text, { border: 2, invert: !hasColours });
  return data.flatMap((upper, y) => {
    if (y % 2 === 1) return [];
    const line = upper.map((isInk, x) => " ▀▄█"[(isInk ? 1 : 0) + (data[y + 1]?.[x] ? 2 : 0)]);
    return hasColours ? BLACK_ON_WHITE + line.join("") + PLAIN : line.join("");
  });
}
