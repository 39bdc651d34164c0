import { expect } from "@playwright/test";

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export function dialog(page, name) {
  return page.getByRole("dialog", { name, exact: true });
}

export function link(scope, name) {
  return scope.getByRole("link", { name });
}

/** A named part of a page, such as Home's "Set" or "Dice Rummy". */
export function tile(page, name) {
  return page.getByRole("region", { name, exact: true });
}

/** Answers the question that has this title. */
export function answer(page, title, choice) {
  return button(dialog(page, title), choice).tap();
}

/** What the app says has gone wrong. */
export function problem(scope) {
  return scope.getByRole("alert");
}

/** Gives a code or a link to the field on a Modes page, opening its sheet if need be. */
export async function openCode(page, text) {
  const field = page.getByRole("textbox", { name: "Deal code or link" });
  if (!(await field.isVisible())) await button(page, "Enter a code").tap();
  await field.fill(text);
  await button(page, "Open").tap();
}

/** Chooses whose statistics Stats shows. */
export function showBoard(page, name) {
  return board(page, name).check();
}

export function board(page, name) {
  return page.getByRole("radiogroup", { name: "Game" }).getByRole("radio", { name, exact: true });
}

/** One of the four tabs at the foot of the screen. */
export function tab(page, name) {
  return page.getByRole("navigation", { name: "Main" }).getByRole("link", { name, exact: true });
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

/** Chromium's own offer comes when it pleases; the tests make theirs, or none. */
export function withholdBrowsersOffer(page) {
  return page.addInitScript(() => {
    addEventListener("beforeinstallprompt", (event) => {
      if (event.isTrusted) event.stopImmediatePropagation();
    });
  });
}
