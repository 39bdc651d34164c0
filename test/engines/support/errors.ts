// WebKit's WebDriver neither reports page errors nor runs a script ahead of the page. So the tests
// serve a copy of the build that logs its own. The logger goes at the top of the entry script:
// there the Content-Security-Policy allows it, and the service worker keeps it for offline.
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
  const html = await readFile(join(to, "index.html"), "utf8");
  const source = html.match(/<script[^>]* src="([^"]+)"/)?.[1];
  if (!source) throw new Error(`The page in ${from} has no script file to log errors from`);
  const entry = join(to, source);
  await writeFile(entry, `(${logErrorsInPage})();\n${await readFile(entry, "utf8")}`);
}
