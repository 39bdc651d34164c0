// A room's link runs this ahead of the app, so that the handshake is over by the time that the app
// has arrived. So it imports nothing.

/** The server that the build names, ending in a slash, or else empty. */
declare const ROOMS_URL: string;

export const SERVER_URL = new URL("rooms", ROOMS_URL || location.href).href;

let early = openForLink();

function openForLink(): WebSocket | undefined {
  const code = /^#\/room\/([A-Z\d]{6})$/.exec(location.hash)?.[1];
  try {
    return code ? new WebSocket(`${SERVER_URL.replace(/^http/, "ws")}/${code}`) : undefined;
  } catch {
    // The app meets the same refusal when it connects, and says so.
    return undefined;
  }
}

/** Stands for the class `WebSocket`, and hands the early one over as if it were new. */
export function EarlySocket(url: string): WebSocket {
  const socket = early;
  early = undefined;
  if (socket?.url !== url || socket.readyState > WebSocket.OPEN) return new WebSocket(url);
  if (socket.readyState === WebSocket.OPEN)
    queueMicrotask(() => socket.dispatchEvent(new Event("open")));
  return socket;
}
