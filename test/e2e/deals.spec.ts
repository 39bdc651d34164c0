import { expect, test } from "./support/fixtures.ts";
import { answer, openCode } from "./support/screen.ts";

test("a typed code deals its game, and one that may have a slip asks first", async ({
  page,
  set,
}) => {
  await page.goto("#/modes/set");
  await openCode(page, "CLASSIC-7KO2MX");
  await answer(page, "Is this the deal?", "Change it");
  await openCode(page, "CLASSIC-7KQ2MX good luck");
  expect(await set.dealCode()).toBe("CLASSIC-7KQ2MX");

  await set.button("Back").tap();
  await openCode(page, " twelve s3 ");
  await answer(page, "Is this the deal?", "Play TWELVE-S3");
  await expect(set.card("1 purple open oval")).toBeVisible();
});
