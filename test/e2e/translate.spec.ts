import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "./support/fixtures.ts";
import { visitOnce } from "./support/screen.ts";
import { setVisibility } from "./support/time.ts";

/** Chrome's Translate, into a language that is English in «quotes». It follows changes too. */
function translate(page, swap) {
  return page.evaluate((swap) => {
    function translateAll() {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest("font, script, style, [translate=no]"))
          continue;
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).append(`«${text.data}»`);
        if (swap === "in one step") text.replaceWith(font);
        else {
          text.before(font);
          text.remove();
        }
      }
    }
    translateAll();
    const later = new MutationObserver(() => setTimeout(translateAll));
    later.observe(document.body, { childList: true, subtree: true, characterData: true });
  }, swap);
}

test("text goes on changing after Translate has swapped it", async ({ page, set, site }) => {
  await page.clock.install();
  await visitOnce(page);
  await translate(page, "in one step");
  await expect(page.getByRole("status")).toHaveText("«Ready to play offline»");
  await site.stop();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await setVisibility(page, "visible");
  await expect(page.getByRole("status")).toHaveText(/^«Not ready to play offline[^«]*»$/);

  await set.open("classic", "S2");
  await expect(page.getByText("0 «sets»")).toBeVisible();
  await set.takeSet();
  await expect(page.getByText("1 «set»")).toBeVisible();
  await expect(page.getByText("66 «in deck»")).toBeVisible();
  await page.clock.fastForward("05:00");
  await expect(set.timer).toHaveText(/^5:\d\d$/);
});

test("a piece of translated text can change, go and come back beside others", async ({ page }) => {
  const entry = fileURLToPath(new URL("support/changing-text.ts", import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "page", formats: ["iife"] } },
  });
  await page.addScriptTag({ content: output[0].code });
  await translate(page, "in two steps");
  for (const [pieces, shown] of [
    [["one", "two", "three"], "«one»«two»«three»"],
    [["one", "2", "three"], "«one»«2»«three»"],
    [["one", "2", null], "«one»«2»"],
    [["1", "2", "3"], "«1»«2»«3»"],
    [["1", null, "3"], "«1»«3»"],
    [["1", "two", "3"], "«1»«two»«3»"],
    [[null, "two", "3"], "«two»«3»"],
    [["one", "two", "3"], "«one»«two»«3»"],
  ]) {
    await page.evaluate((pieces) => show(...pieces), pieces);
    await expect(page.getByRole("paragraph")).toHaveText(shown);
  }
});
