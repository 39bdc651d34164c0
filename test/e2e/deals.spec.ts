import { expect, test } from "./support/fixtures.ts";
import { button, openCode } from "./support/screen.ts";

test("a named deal is read in upper case, without spaces or hyphens", async ({ page, set }) => {
  await page.goto("#/set/classic?deal=s2%20k-w");
  await expect(set.cards).toHaveCount(18);
  await expect(page).toHaveURL(/#\/set\/classic$/);
  expect(await set.dealCode()).toBe("CLASSIC-S2KW");
});

test("naming the deal in progress resumes it", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await set.open("classic", "S2");
  await expect(set.reading("set")).toHaveText("1 set");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const { typed, code, card } of [
  { typed: "CLASSIC-S2", code: "CLASSIC-S2", card: "1 red striped oval" },
  { typed: " twelve s3 ", code: "TWELVE-S3", card: "1 purple open oval" },
  { typed: "r13s37", code: "R13-S37", card: "12 of spades" },
  { typed: "R03-S3", code: "R03-S3", card: "3 of spades" },
]) {
  test(`the code "${typed}" deals ${code}`, async ({ page, set }) => {
    await page.goto("#/");
    await openCode(page, typed);
    await expect(button(page, card)).toBeVisible();
    expect(await set.dealCode()).toBe(code);
  });
}
