import { expect } from "@playwright/test";
import { firstFindOfComputer } from "../saves.ts";
import { button, openCode } from "../screen.ts";
import { firstSet } from "../set-player.ts";
import { TogetherPlayer } from "../together-player.ts";
import { close, visit, visitModes } from "./visits.ts";

export const MODES = {
  async "modes and codes"({ page }, stop) {
    await visitModes(page);
    await stop("the modes of Set");

    await button(page, "More").tap();
    await stop("more modes");

    await visit(page, "#/modes/rummy", "Rummy modes");
    await stop("the modes of Rummy");

    await button(page, /^Plain game/).tap();
    await stop("the sizes of Rummy", { dialog: "How long?" });

    await page.getByRole("button", { name: "Your own" }).tap();
    await stop("a number of ranks", { dialog: "Your own" });
    await close(page, "Your own");

    await openCode(page, "POKER-S2");
    await expect(page.getByRole("alert")).toContainText("POKER");
    await stop("a refused deal code", { dialog: "Enter a code" });

    await openCode(page, "CLASSIC-7KO2MX");
    await stop("a code that may have a slip", { dialog: "Is this the deal?" });
  },

  async "a game against the computer"({ page, set }, stop) {
    await page.clock.install();
    await set.visit("#/computer/classic?level=4&deal=S2");
    await page.clock.fastForward(firstFindOfComputer("classic", 4, "S2"));
    await expect(set.status).toContainText("Squirrel took");
    await page.clock.fastForward(2000);
    await expect(page.locator(".lingering")).toHaveCount(0);
    await stop("the computer's find", { inView: true });

    await visit(page, "#/modes/computer", "Set modes");
    await expect(button(page, "Continue")).toBeVisible();
    await stop("the computer's levels");
    await button(page, "Continue").tap();

    await set.chooseFromMenu("Give up");
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).tap();
    await button(set.result, "Review").tap();
    await expect(set.status).toContainText("Given up after 1 set.");
    await stop("the review of a game with others", { inView: true });

    await button(page, "Next").tap();
    await stop("who took a set", { inView: true });
  },

  async Steps({ page, set }, stop) {
    await visit(page, "#/steps", "Steps");
    await stop("the map of Steps");

    await button(page, /^Step 20:/).tap();
    await expect(set.cards).toHaveCount(12);
    await set.pickWrongly();
    await stop("a wrong pick in Steps", { inView: true });

    await button(page, "Back").tap();
    await button(page, /^Step 15:/).tap();
    for (let turn = 0; turn < 3; turn++) {
      await expect(set.status).toContainText("Find three");
      await set.tap(firstSet(await set.names()));
      await expect(set.status).toContainText("Set!");
    }
    await expect(button(page, "Play Junior")).toHaveClass(/primary/);
    await stop("a star", { dialog: "You won a star!", inView: true });
  },

  async "Set together"({ page }, stop) {
    const table = new TogetherPlayer(page);
    await visit(page, "#/modes/together", "Set modes");
    await page.getByRole("radio", { name: "4" }).check();
    await page.getByLabel("Wait for player 1").selectOption("Wait 10 s");
    await button(page, "More").tap();
    await stop("setting up for four");
    await page.getByLabel("Wait for player 1").selectOption("No wait");

    await table.open("sprint", 4);
    await table.score(0);
    await stop("a table for four", { inView: true, isCrowded: true });

    for (let find = 1; find < 10; find++) await table.score(find % 4);
    await expect(table.result).toContainText("1 win");
    await stop("the Result for four", { dialog: "Result", inView: true });

    await visit(page, "#/stats", "Stats");
    await expect(page.getByRole("link", { name: /Player 1.*the win/ })).toBeVisible();
    await stop("Stats of games with others");
  },
};
