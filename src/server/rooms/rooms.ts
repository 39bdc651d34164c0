// All of a server's rooms. One is read when it is asked for, and leaves memory once it is empty.
import type { Folder } from "./folder.ts";
import { HostedRoom, type Services } from "./hosted-room.ts";

export class Rooms {
  private readonly loaded = new Map<string, HostedRoom>();

  constructor(
    private readonly folder: Folder,
    private readonly services: Services,
  ) {}

  get size(): number {
    return this.loaded.size;
  }

  /** The room at a code, which may be one that nobody has opened. Throws if the disk fails. */
  at(code: string): HostedRoom {
    const known = this.loaded.get(code);
    if (known && !known.isOutOfDate) return known;
    known?.unload();
    const room = this.load(code);
    this.loaded.set(code, room);
    return room;
  }

  async sweep(): Promise<void> {
    for (const room of this.loaded.values()) room.review();
    await this.folder.sweep().catch((error) => this.services.log.notSaved(error));
  }

  close(): void {
    for (const room of this.loaded.values()) room.unload();
  }

  private load(code: string): HostedRoom {
    const { log } = this.services;
    const file = this.folder.fileOf(code);
    const { events, isDamaged } = file.read();
    if (isDamaged) log.say("a room's file has a damaged line, so the room goes back to before it");
    const build = (count: number): HostedRoom =>
      new HostedRoom(file, events.slice(0, count), this.services, () => this.loaded.delete(code));
    try {
      return build(events.length);
    } catch (error) {
      log.fault(
        "an event in a room's file does not replay, so the room goes back to before it",
        error,
      );
      const count = mostThatWork(events.length, (each) => build(each).unload());
      file.rewrite(events.slice(0, count));
      return build(count);
    }
  }
}

/** The highest count below `failing` for which `attempt` does not throw. */
function mostThatWork(failing: number, attempt: (count: number) => void): number {
  let [works, fails] = [0, failing];
  while (fails - works > 1) {
    const middle = Math.floor((works + fails) / 2);
    try {
      attempt(middle);
      works = middle;
    } catch {
      fails = middle;
    }
  }
  return works;
}
