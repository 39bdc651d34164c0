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
  at(code: string): HostedRoom | "unreadable" {
    const known = this.loaded.get(code);
    if (known && !known.isOutOfDate) return known;
    known?.unload();

    const { log } = this.services;
    const file = this.folder.fileOf(code);
    const { events, isDamaged } = file.read();
    if (isDamaged) log.say("a room's file has a damaged line, so the room goes back to before it");
    try {
      const room = new HostedRoom(file, events, this.services, () => this.loaded.delete(code));
      this.loaded.set(code, room);
      return room;
    } catch (error) {
      log.fault("a room's file does not replay, so the room is lost", error);
      return "unreadable";
    }
  }

  async sweep(): Promise<void> {
    for (const room of this.loaded.values()) room.markUsed();
    await this.folder.sweep().catch((error) => this.services.log.notSaved(error));
  }

  close(): void {
    for (const room of this.loaded.values()) room.unload();
  }
}
