import { expect } from "@playwright/test";
import { SAMPLE } from "../past.ts";
import { button, tile } from "../screen.ts";
import { storeRecords } from "../storage.ts";
import { playedOn, streakUpTo } from "../streaks.ts";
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
    await expect(tile(page, "Today")).toContainText("0:09.00");
    await stop("Home with a streak");
  },

  async "rest days"({ page }, stop) {
    await page.clock.setFixedTime("2027-01-07T12:00:00");
    await visitWith(page, streakUpTo("2027-01-05", 30), "#/", "Sets & Runs");
    await expect(page.getByText("You spent a rest day")).toBeVisible();
    await stop("Home after a rest day");

    await button(page, "30-day streak").tap();
    await expect(page.getByText("apart from 1 rest day")).toBeVisible();
    await stop("Daily after a rest day");
  },

  async "the day's last game"({ page }, stop) {
    const day = "2027-01-04";
    await page.clock.setFixedTime(`${day}T12:00:00`);
    await storeRecords(page, { ...streakUpTo("2027-01-03", 6), ...(await playedOn(day)) });
    await page.goto("#/daily/set");
    await expect(page.getByText("Rest day earned")).toBeVisible();
    await stop("the Result of a day's last game", { dialog: "Result" });

    await button(page, "Share the day").tap();
    await stop("sharing the day", { dialog: "Share the day" });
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
