// A build for a static host names the server of its rooms in the environment variable ROOMS_URL.

/** The server's address, ending in a slash, or "" if the rooms are beside the page. */
export function readRoomsUrl(given = ""): string {
  if (given === "") return "";
  const url = URL.canParse(given) ? new URL(given) : undefined;
  // A policy can name a host only by letters, digits and hyphens, so not by an IPv6 address.
  if (!url || !/^https?:\/\/[a-z\d.-]+(:\d+)?\/[^?#]*$/.test(url.href)) {
    throw new RangeError(
      `ROOMS_URL must be a server's address, such as https://example.org/sets/, not "${given}"`,
    );
  }
  return url.href.replace(/\/?$/, "/");
}

/** What the page's policy needs to reach that server. Beside the page, 'self' covers its socket. */
export function roomsDirectives(roomsUrl: string): string[] {
  if (roomsUrl === "") return [];
  const { origin } = new URL(roomsUrl);
  return [`connect-src 'self' ${origin} ${origin.replace("http", "ws")}`];
}
