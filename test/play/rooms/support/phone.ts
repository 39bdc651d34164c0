import { RoomClient } from "../../../../src/play/rooms/client/room-client.ts";
import { askToOpen } from "../../../../src/play/rooms/client/seat.ts";
import { Browser } from "../../support/browser.ts";

/** One window of the app at a room's address, with no screen. It takes any transport, and any timers. */
export class Phone {
  notes = new Map();

  constructor(transport, { browser = new Browser(), fault = undefined, name = undefined } = {}) {
    Object.assign(this, { transport, browser, fault });
    this.library = browser.open(fault);
    if (name) this.library.settings.change({ name });
  }

  get room() {
    return this.client.room.value;
  }

  get game() {
    return this.client.game.value;
  }

  /** The ended games in its storage. */
  get stored() {
    return this.browser.keys("game:").map((key) => this.browser.records.get(key));
  }

  open() {
    return this.visit(askToOpen(this.windowNotes()));
  }

  /** Takes a code or an address. */
  visit(address) {
    this.client?.close();
    this.code = address.split("/").at(-1);
    this.client = new RoomClient(this.code, {
      library: this.library,
      transport: this.transport,
      notes: this.windowNotes(),
      replaceAddress: (next) => this.visit(next),
      reload: () => this.reload(),
    });
    this.onClient?.(this.client);
    return this;
  }

  /** Nothing of the old page reaches storage or the window's notes from here on. */
  reload() {
    Object.assign(this.library.store, { deaf: true, fault: "silent" });
    this.notes = new Map(this.notes);
    this.client.close();
    this.browser.stores = this.browser.stores.filter((store) => store !== this.library.store);
    this.library = this.browser.open(this.fault);
    return this.visit(this.code);
  }

  windowNotes() {
    const { notes } = this;
    return {
      get: (name) => notes.get(name),
      set: (name, note) => (note === undefined ? notes.delete(name) : notes.set(name, note)),
    };
  }
}
