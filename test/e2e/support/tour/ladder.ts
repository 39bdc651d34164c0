import { visit } from "./visits.ts";

export const LADDER = {
  async "the ladder"({ page }, stop) {
    await visit(page, "#/ladder", "Foresight");
    await stop("the ladder");
    await page.locator(".chapters > button").last().click();
    await stop("a chapter's puzzles", { dialog: "Hardest" });
  },
};
