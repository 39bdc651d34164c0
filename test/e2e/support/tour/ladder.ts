import { visit } from "./visits.ts";

export const LADDER = {
  async "the ladder"({ page }, stop) {
    await visit(page, "#/ladder", "Foresight");
    const lastChapter = page.locator(".chapters > button").last();
    await lastChapter.waitFor();
    await stop("the ladder");
    await lastChapter.click();
    await stop("a chapter's puzzles", { dialog: "Hardest" });
  },
};
