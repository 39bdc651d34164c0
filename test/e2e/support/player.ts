import { expect } from "@playwright/test";
import { whenReady } from "./fingers.ts";
import { button, dialog } from "./screen.ts";

/** What playing either game takes. Cards go by their accessible names. */
export class Player {
  constructor(page, groupName) {
    this.page = page;
    this.group = page.getByRole("group", { name: groupName, exact: true });
    this.cards = this.group.getByRole("button");
    this.selected = this.group.getByRole("button", { pressed: true });
    this.status = page.getByRole("status");
    this.result = dialog(page, "Result");
  }

  /** Goes to a game's address, and waits until the app has adopted its query. */
  async visit(address, { isRace = false } = {}) {
    await this.page.goto(address);
    if (isRace) await this.button("Start").tap();
    await expect(this.page).toHaveURL((url) => url.hash === address.split("?")[0]);
    await expect(this.cards.first()).toBeVisible();
  }

  card(name) {
    return button(this.group, name);
  }

  button(name) {
    return button(this.page, name);
  }

  /** A figure above the cards, such as `reading("in deck")`, with its label. */
  reading(label) {
    return this.page.locator("header").getByText(new RegExp(`^\\d+ ${label}s?$`));
  }

  /** Every card's name, box and whether it is selected or numb, in the document's order. */
  look() {
    return this.cards.evaluateAll((cards) =>
      cards.map((card) => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const selected = card.ariaPressed === "true";
        const numb = getComputedStyle(card).pointerEvents === "none";
        return { name: card.ariaLabel, selected, numb, box: { x, y, width, height } };
      }),
    );
  }

  async names() {
    return (await this.look()).map((card) => card.name);
  }

  async selection() {
    return (await this.look()).filter((card) => card.selected).map((card) => card.name);
  }

  /** Taps the middle of a box at once. Unlike `locator.tap`, it waits for nothing to settle. */
  async touch({ x, y, width, height }) {
    await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** Taps a control as soon as it takes taps. `locator.tap` costs twice as much, and tries again later. */
  async press(control) {
    const box = await whenReady(control);
    await (box ? this.touch(box) : control.tap());
  }

  async chooseFromMenu(name) {
    await this.button("Menu").tap();
    await button(dialog(this.page, "Menu"), name).tap();
  }

  async dealCode() {
    const menu = dialog(this.page, "Menu");
    await this.button("Menu").tap();
    const code = await menu.getByText(/^[A-Z\d]+-[A-Z\d]+$/).textContent();
    await button(menu, "Close").tap();
    return code;
  }
}
