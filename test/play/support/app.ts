import { signal } from "@preact/signals-core";
import { Backups } from "../../../src/play/backup/backups.ts";
import { Flow } from "../../../src/play/flow/flow.ts";
import { drawSeed } from "../../../src/play/games/analyses.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { Repository } from "../../../src/play/storage/repository.ts";
import { VETERAN } from "../../e2e/support/veteran.ts";
import { exportText, importText } from "../backup/helpers.ts";
import { settle } from "./browser.ts";

/** Imports one window's backup into another browser's. */
export async function merge(from, to) {
  const asDevice = ({ library }) => ({ library, backups: new Backups(library.repository) });
  await importText(asDevice(to), await exportText(asDevice(from)));
  await settle();
}

/** One window of the app, with no screen: its flow, its library and its address bar. Its player knows the games, unless the browser `isNewcomer`. */
export class App {
  address = signal("#/");
  /** What the address bar says. */
  shown = "#/";
  inView = signal(true);
  touches = signal(0);

  constructor(browser, fault = undefined, { isFreshStart = false } = {}) {
    if (!browser.isNewcomer && !browser.records.has("settings"))
      browser.records.set("settings", { version: 1, ...VETERAN });
    this.browser = browser;
    this.library = browser.open(fault);
    this.ledger = new Ledger(new Repository(this.library.store));
    const go = (address, shown = address) => {
      this.shown = shown;
      this.address.value = address;
    };
    this.flow = new Flow(this.library, {
      address: this.address,
      isFreshStart,
      navigate: go,
      replaceAddress: go,
      isInView: () => this.inView.value,
      touches: this.touches,
      drawSeed: async (options) => drawSeed(options),
    });
  }

  get game() {
    return this.flow.session.value;
  }

  async visit(address) {
    this.shown = address;
    this.address.value = address;
    await settle();
    return this;
  }

  /** Presses a button of the flow's. */
  async press(button, ...args) {
    this.flow[button](...args);
    await settle();
    return this;
  }

  /** Closes this window, and gives a new one at its address. */
  async reload() {
    const address = this.address.value;
    await this.visit("#/");
    this.library.store.deaf = true;
    return new App(this.browser).visit(address);
  }
}
