// The first and last words on a connection, which need no room.
import * as v from "valibot";
import {
  type Ending,
  PhoneMessageSchema,
  PROTOCOL,
  readMessage,
  type Said,
  type ServerMessage,
} from "../protocol.ts";
import type { Connection } from "./surroundings.ts";

/** As much of a `hello` as every version has in common. */
const AnyHelloSchema = v.object({ type: v.literal("hello"), protocol: v.number() });

/** A connection's first message. If it is no `hello` of any version, there is nothing. */
export function readHello(text: string): Said<"hello"> | "too-old" | "too-new" | undefined {
  const protocol = readMessage(AnyHelloSchema, text)?.protocol ?? PROTOCOL;
  if (protocol !== PROTOCOL) return protocol < PROTOCOL ? "too-old" : "too-new";
  const message = readMessage(PhoneMessageSchema, text);
  return message?.type === "hello" ? message : undefined;
}

export function dismiss(connection: Connection, reason: Ending): void {
  connection.send(JSON.stringify({ type: "ended", reason } satisfies ServerMessage));
  connection.close();
}
