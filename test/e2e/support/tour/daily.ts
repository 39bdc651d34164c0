import { expect } from "@playwright/test";
import { SAMPLE } from "../past.ts";
import { button } from "../screen.ts";
import { SAMPLE_DAY, visit, visitWith } from "./visits.ts";

export const DAILY = {
  async Home({ page }, stop) {
    await visit(page, "#/", "Sets & Runs");
    await stop("Home on a first visit");

    await button(page, "Install").tap();
    await stop("Install", { dialog: "Install Sets & Runs" });

    await page.clock.setFixedTime(SAMPLE_DAY);
    await visitWith(
      page,
      { ...SAMPLE, settings: { ...SAMPLE.settings, mode: "classic", setLessonSeen: true } },
      "#/",
      "Sets & Runs",
    );
    await expect(button(page, "1-day streak")).toBeVisible();
    await expect(page.getByText("Best: 17 rounds")).toBeVisible();
    await stop("Home with a streak");
  },

  async Daily({ page }, stop) {
    await page.clock.setFixedTime("2026-03-11T12:00:00");
    await visitWith(page, SAMPLE, "#/daily", "Daily");
    const day = page.getByRole("button", { name: /made up later/ });
    await expect(day).toBeVisible();
    await stop("Daily");

    await day.tap();
    await expect(page.getByText(/^Made up in/)).toBeVisible();
    await stop("a day of the calendar", { dialog: /March/ });
  },
};
