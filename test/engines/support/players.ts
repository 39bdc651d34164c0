import { firstSet } from "../../e2e/support/set-player.ts";
import { eventually } from "./screen.ts";

class Player {
  constructor(app, groupName) {
    this.app = app;
    this.group = app.get("group", groupName);
    this.cards = this.group.get("button");
    this.result = app.get("dialog", "Result");
  }

  async open(address) {
    await this.app.open(address);
    await this.cards.waitUntilShown();
  }

  /** Every card's name and whether it is selected, in the document's order. */
  async look() {
    return (await this.cards.all()).map(({ name, pressed }) => ({ name, pressed }));
  }

  async names() {
    return (await this.look()).map((card) => card.name);
  }

  async tap(names) {
    for (const name of names) await this.group.get("button", name).tap();
  }

  async select(names) {
    await this.tap(names);
    for (const name of names) {
      await eventually(() => this.look()).toContainEqual({ name, pressed: true });
    }
  }

  waitUntilGone(name) {
    return eventually(() => this.names()).not.toContain(name);
  }
}

export class SetPlayer extends Player {
  constructor(app) {
    super(app, "Table");
  }

  /** Takes the first set in slot order, and says whether there was one. */
  async takeSet() {
    const set = firstSet(await this.names());
    if (!set) return false;
    await this.tap(set);
    await this.waitUntilGone(set[0]);
    return true;
  }

  /** Plays Classic to its Result, and returns how many sets that took. */
  async finish() {
    let sets = 0;
    while (await this.takeSet()) sets++;
    await this.result.waitUntilShown();
    return sets;
  }
}

export class RummyPlayer extends Player {
  constructor(app) {
    super(app, "Hand");
  }

  async round() {
    return Number((await this.app.get("main").text()).match(/(\d+) round/i)[1]);
  }

  async roll(times = 1) {
    for (let i = 0; i < times; i++) {
      const before = await this.round();
      await this.app.get("button", "Roll").tap();
      const anyway = this.app.get("button", "Roll anyway");
      const isAsked = () => anyway.isShown();
      await eventually(async () => (await isAsked()) || (await this.round()) > before).toBe(true);
      if (await isAsked()) await anyway.tap();
      await eventually(() => this.round()).toBe(before + 1);
    }
  }

  async meld(names) {
    await this.select(names);
    await this.app.get("button", "Meld").tap();
    await this.waitUntilGone(names[0]);
  }

  /** Holds every card until Go out is on offer, and takes it. */
  async finish() {
    const goOut = this.app.get("button", "Go out");
    while (!(await goOut.isShown())) await this.roll();
    await goOut.tap();
    await this.result.waitUntilShown();
  }
}
