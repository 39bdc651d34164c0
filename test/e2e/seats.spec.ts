import { expect, test } from "./support/fixtures.ts";
import { TogetherPlayer } from "./support/together-player.ts";

/** As in Safari before 17.4, and Chrome before 119. */
function keepButtonsHorizontal() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("button { writing-mode: horizontal-tb !important }");
  document.adoptedStyleSheets = [sheet];
}

test("the side seats lie along their edges where a button can't be turned", async ({ page }) => {
  const table = new TogetherPlayer(page);
  await table.open("classic", 4);
  await page.evaluate(keepButtonsHorizontal);
  for (const [viewport, sides] of [
    [{ width: 390, height: 844 }, [2, 3]],
    [{ width: 844, height: 390 }, [0, 1]],
  ]) {
    await page.setViewportSize(viewport);
    for (const seat of sides) {
      const box = await table.seat(seat).boundingBox();
      expect(box.width).toBeGreaterThanOrEqual(44);
      expect(box.height).toBeGreaterThan(200);
      const name = await table
        .seat(seat)
        .getByText(`Player ${seat + 1}`)
        .boundingBox();
      expect(name.height).toBeGreaterThan(2 * name.width);
    }
  }
});

test.describe("with a mouse", () => {
  test.use({ viewport: { width: 900, height: 600 }, hasTouch: false, isMobile: false });

  test("the side seats keep their numbers", async ({ page }) => {
    const table = new TogetherPlayer(page);
    await table.open("classic", 2);
    const name = table.seat(0).getByText("Player 1");
    expect(await name.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  });
});
