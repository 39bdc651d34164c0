import { expect } from "@playwright/test";
import { whenReady } from "./fingers.ts";
import { Player } from "./player.ts";
import { savedSet } from "./saves.ts";
import { storeRecords } from "./storage.ts";

/** Judged from the names alone, so that the tests share no rule with the app. */
export function isSet(names) {
  const cards = names.map((name) => name.replace(/s$/, "").split(" "));
  return [0, 1, 2, 3].every((feature) => new Set(cards.map((card) => card[feature])).size !== 2);
}

function triples(names) {
  return names.flatMap((a, i) =>
    names.slice(i + 1).flatMap((b, j) => names.slice(i + j + 2).map((c) => [a, b, c])),
  );
}

/** The first in slot order, if there is one. */
export function firstSet(names) {
  return triples(names).find(isSet);
}

export function firstNonSet(names) {
  return triples(names).find((triple) => !isSet(triple));
}

export class SetPlayer extends Player {
  constructor(page) {
    super(page, "Table");
    this.timer = page.getByRole("timer");
  }

  open(mode, seed) {
    return this.visit(`#/set/${mode}${seed ? `?deal=${seed}` : ""}`);
  }

  /** Opens a game after so many moves, or with a negative number, so many before its end. */
  async resume(mode, seed, moves) {
    await storeRecords(this.page, savedSet(mode, seed, moves));
    await this.open(mode);
  }

  /** Taps cards in a burst. `table` is what `look` gave, if the caller has it already. */
  async tap(names, table) {
    const cards = table ?? (await this.look());
    for (const name of names) {
      const card = cards.find((each) => each.name === name);
      if (!card) throw new Error(`The table has no ${name}`);
      if (card.numb) await whenReady(this.card(name));
      await this.touch(card.box);
    }
  }

  /** Takes the first set in slot order and returns it, or undefined if the table has none. */
  async takeSet() {
    const table = await this.look();
    const set = firstSet(table.map((card) => card.name));
    if (!set) return undefined;
    await this.tap(set, table);
    await expect(this.card(set[0])).toHaveCount(0);
    return set;
  }

  /** Taps a third card for the two that a guided game has chosen. */
  async finishPair({ rightly = true } = {}) {
    await expect(this.selected).toHaveCount(2);
    const pair = await this.selection();
    const others = (await this.names()).filter((name) => !pair.includes(name));
    await this.tap([others.find((name) => isSet([...pair, name]) === rightly)]);
    if (rightly) await expect(this.card(pair[0])).toHaveCount(0);
  }

  async pickWrongly() {
    const triple = firstNonSet(await this.names());
    await this.tap(triple);
    return triple;
  }

  async swap(names) {
    await this.tap(names);
    await this.button("Swap").tap();
    await expect(this.card(names[0])).toHaveCount(0);
  }

  /** Takes sets until the table has none, and returns how many. */
  async takeAllSets() {
    let sets = 0;
    while (await this.takeSet()) sets++;
    return sets;
  }

  /** The readings follow the cards by a frame. This waits for it with no timer, which tests may stop. */
  async isDeckEmpty() {
    await this.page.evaluate(async () => {
      const { port1, port2 } = new MessageChannel();
      const frame = new IntersectionObserver(() => port2.postMessage(null));
      frame.observe(document.documentElement);
      await new Promise((resolve) => {
        port1.onmessage = resolve;
      });
      frame.disconnect();
    });
    return (await this.reading("in deck").textContent()) === "0 in deck";
  }

  /** Plays to the Result, swapping a card when stuck, and returns how many sets that took. */
  async finish() {
    let sets = await this.takeAllSets();
    while (!(await this.isDeckEmpty())) {
      await this.swap((await this.names()).slice(0, 1));
      sets += await this.takeAllSets();
    }
    await expect(this.result).toBeVisible();
    return sets;
  }
}
