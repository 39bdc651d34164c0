import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";

const DOUBLE_TAP_MS = 450;

/**
 * Runs in the page. `path` holds [role, name] pairs, each inside the one before; a pair with no
 * name matches any. Describes what is drawn there.
 */
function findInPage(path) {
  const tags = {
    button: "button, summary",
    dialog: "dialog",
    heading: "h1, h2, h3",
    link: "a[href]",
    main: "main",
    region: "section",
  };
  // biome-ignore lint/performance/useDomNodeTextContent: textContent runs paragraphs together
  const textOf = (element) => element.innerText.replace(/\s+/g, " ").trim();
  function nameOf(element) {
    const label = document.getElementById(element.getAttribute("aria-labelledby"));
    return element.getAttribute("aria-label") ?? textOf(label ?? element);
  }

  let found = [document];
  for (const [role, name] of path) {
    const selector = [`[role="${role}"]`, tags[role]].filter(Boolean).join();
    found = found
      .flatMap((scope) => [...scope.querySelectorAll(selector)])
      .filter((element) => element.checkVisibility())
      .filter((element) => !element.closest('[aria-hidden="true"], [inert]'))
      .filter((element) => !name || nameOf(element) === name);
  }
  return found.map((element) => {
    const box = element.getBoundingClientRect();
    const x = Math.round(box.x + box.width / 2);
    const y = Math.round(box.y + box.height / 2);
    return {
      name: nameOf(element),
      text: textOf(element),
      pressed: element.getAttribute("aria-pressed") === "true",
      x,
      y,
      // False while it is covered, off the screen or switched off.
      takesTaps:
        element.contains(document.elementFromPoint(x, y)) &&
        !element.matches(':disabled, [aria-disabled="true"]'),
    };
  });
}

/** Asks again and again until the matcher that follows is met. */
export function eventually(read, message) {
  return expect.poll(read, { message, intervals: [20, 50, 100] });
}

/** Something on the screen, found by role and name as a screen reader would find it. */
export class Part {
  constructor(tab, path = []) {
    this.tab = tab;
    this.path = path;
  }

  get(role, name = "") {
    return new Part(this.tab, [...this.path, [role, name]]);
  }

  all() {
    return this.tab.evaluate(findInPage, this.path);
  }

  async isShown() {
    return (await this.all()).length > 0;
  }

  async text() {
    return (await this.all()).map((each) => each.text).join(" ");
  }

  waitUntilShown() {
    return eventually(() => this.isShown(), `${this} is shown`).toBe(true);
  }

  waitForText(text) {
    return eventually(() => this.text(), `${this} says ${text}`).toMatch(text);
  }

  /** Waits until there is just one, within reach and at rest, and taps its middle. */
  async tap() {
    const { name } = await this.atRest();
    // Any sooner, a control would take it for the second half of a double tap. Cards can be quick.
    const isCard = /^\d/.test(name);
    if (!isCard) await sleep(DOUBLE_TAP_MS);
    // On a busy machine frames come late, so a sheet can seem at rest before it has begun to rise.
    const isMoving = () => document.getAnimations().some((each) => each.playState === "running");
    if (!isCard) await eventually(() => this.tab.evaluate(isMoving), "animations end").toBe(false);
    const { x, y } = await this.atRest();
    await this.tab.tap(x, y);
  }

  async atRest() {
    let last = null;
    await eventually(async () => {
      const [before, found] = [last, await this.all()];
      last = found[0];
      return found.length === 1 && last.takesTaps && last.x === before?.x && last.y === before?.y;
    }, `${this} can be tapped`).toBe(true);
    return last;
  }

  toString() {
    return this.path.map((step) => step.join(" ").trim()).join(" > ");
  }
}
