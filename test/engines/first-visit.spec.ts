import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually, test } from "./support/fixtures.ts";

/** WebDriver waits for a page's script, so this copy of the page leaves it for the test to start. */
async function openWithoutScript(app, site) {
  const page = (await readFile(join(site.dir, "index.html"), "utf8"))
    .replace('type="module"', 'type="held"')
    .replace(/<p id="not-started".*?<\/p>/s, "");
  await writeFile(join(site.dir, "held.html"), page);
  await app.open("held.html");
}

function startScriptInPage() {
  const { src } = document.querySelector('script[type="held"]');
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}

test("Home is in the page, and Play works before the script does", async ({
  app,
  set,
  site,
  tab,
}) => {
  await openWithoutScript(app, site);
  const play = app.get("region", "Set").get("link", "Play");
  await play.waitUntilShown();
  await app.photograph("first-home");
  await play.tap();
  await tab.evaluate(startScriptInPage);
  await eventually(() => set.names()).toHaveLength(12);
  await set.select((await set.names()).slice(0, 1));
});

test("the page's Home makes way for the app's", async ({ app, site, tab }) => {
  await openWithoutScript(app, site);
  await app.get("region", "Set").waitUntilShown();
  await tab.evaluate(startScriptInPage);
  await app.get("status").waitForText("Ready to play offline");
  await eventually(() => app.get("main").all()).toHaveLength(1);
});
