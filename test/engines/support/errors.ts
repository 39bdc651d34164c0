// WebKit's WebDriver neither reports page errors nor runs a script ahead of the page. So the tests
// serve a copy of the build that logs its own. The logger goes into the page, with its hash in
// the Content-Security-Policy, so the service worker keeps it for offline too.
import { createHash } from "node:crypto";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

function logErrorsInPage() {
  window.pageErrors = [];
  const log = (type, describe) =>
    addEventListener(type, (event) => window.pageErrors.push(`${type}: ${describe(event)}`));
  log("error", (event) => `${event.message}\n${event.error?.stack ?? ""}`);
  log("unhandledrejection", (event) => `${event.reason}\n${event.reason?.stack ?? ""}`);
  log("securitypolicyviolation", (event) => `${event.violatedDirective} ${event.blockedURI}`);
}

/** The errors since the last call. A blank page has none. */
export function takeErrorsInPage() {
  return window.pageErrors?.splice(0) ?? [];
}

export async function copyWithErrorLog(from, to) {
  await cp(from, to, { recursive: true });
  const logger = `(${logErrorsInPage})();`;
  const hash = createHash("sha256").update(logger).digest("base64");
  const page = join(to, "index.html");
  const logging = (await readFile(page, "utf8"))
    .replace("script-src ", `script-src 'sha256-${hash}' `)
    .replace("<script ", () => `<script>${logger}</script><script `);
  await writeFile(page, logging);
}
