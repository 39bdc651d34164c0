import { expect, test } from "@playwright/test";
import { contrastFaults } from "./support/contrast.ts";

test("the contrast check finds faint text on a gradient, however far down it is", async ({
  page,
}) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <style>
      p { background: linear-gradient(90deg, #000, #fff) #000; color: #fff }
      .end { text-align: end }
    </style>
    <p class="start">On the dark end</p>
    <p class="end">On the light end</p>
    <p class="far" style="margin-top: 3000px; color: #fff4">Thin</p>
    <p class="faded" style="background: none; color: #000; opacity: 0.3">Faded</p>`);
  expect(await contrastFaults(page)).toEqual([
    expect.stringMatching(/^“On the light end” in .end has a contrast of 1\.\d\d, not 4.5$/),
    expect.stringContaining("“Thin”"),
    expect.stringContaining("“Faded”"),
  ]);
});
