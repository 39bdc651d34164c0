import { expect } from "@playwright/test";

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function dialog(page, name) {
  return page.getByRole("dialog", { name, exact: true });
}

/** A game's part of Home: "Set" or "Dice Rummy". */
export function tile(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Gives a code or a link to the field on Home. */
export async function openCode(page, text) {
  await page.getByRole("textbox", { name: "Deal code or link" }).fill(text);
  await button(page, "Open").tap();
}

/** Visits Home, and waits until it says that the network is no longer needed. */
export async function visitOnce(page) {
  await page.goto("#/");
  await expect(page.getByText("Ready to play offline", { exact: true })).toBeVisible();
}

/** How many pixels of an element, or of anything around it, can be reached only by scrolling. */
export function hiddenByScrolling(locator) {
  return locator.evaluate((element) => {
    let most = 0;
    for (let box = element; box; box = box.parentElement) {
      const scrolls =
        box === document.scrollingElement || getComputedStyle(box).overflow !== "visible";
      if (!scrolls) continue;
      most = Math.max(most, box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    }
    return most;
  });
}
