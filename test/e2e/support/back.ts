/** From the page's next load on, Escape is a bare request to close, as Android's Back is at first. */
export function giveAndroidBack(page) {
  return page.addInitScript(() =>
    addEventListener(
      "keydown",
      (event) => event.key === "Escape" && event.stopImmediatePropagation(),
      true,
    ),
  );
}

/** Android's Back, which asks the page to close something where it has no entry to step back to. */
export async function systemBack(page) {
  if (await page.evaluate(() => history.state.depth)) await page.goBack();
  else await page.keyboard.press("Escape");
}

/** Chrome's reports of entries that its Back will skip, which `page.goBack()` never does. */
export async function skippedEntries(page) {
  const skipped = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Audits.issueAdded", ({ issue }) => {
    if (/Skippable/.test(JSON.stringify(issue))) skipped.push(issue);
  });
  await devtools.send("Audits.enable");
  return skipped;
}
