// A room's events on disk, as lines of `[number, event]`. A line counts only if it is whole and has
// the next number. That leaves out what a crash or a full disk tore, and what a process wrote
// without knowing that another had got there first, so the file needs neither mending nor a lock.
import fs from "node:fs";
import * as v from "valibot";
import { readMessage } from "../../play/rooms/protocol.ts";

const LineSchema = v.strictTuple([v.number(), v.unknown()]);
/** Ends a torn line, and spoils it even if it lacked only its line break. */
const SEAL = "#\n";
const PRIVATE = 0o600;

/** Something else has changed the file, so the room in memory is out of date. */
export class Overtaken extends Error {}

export class RoomFile {
  private count = 0;
  private isTorn = false;
  // The file as this process last knew it.
  private bytes = 0;
  private inode?: number;

  constructor(private readonly path: string) {}

  get isOvertaken(): boolean {
    const stats = this.stat();
    return stats?.ino !== this.inode || (stats?.size ?? 0) !== this.bytes;
  }

  /** The events so far. If a line has been damaged, they are those before it. */
  read(): { events: unknown[]; isDamaged: boolean } {
    const stats = this.stat();
    const content = stats ? fs.readFileSync(this.path) : Buffer.alloc(0);
    const lines = content.toString().split("\n");
    this.isTorn = lines.pop() !== "";
    const events: unknown[] = [];
    let isDamaged = false;
    for (const line of lines) {
      const [number, event] = readMessage(LineSchema, line) ?? [-1];
      if (number === events.length) events.push(event);
      if (number >= 0) isDamaged = number >= events.length;
    }
    this.count = events.length;
    this.bytes = content.length;
    this.inode = stats?.ino;
    return { events, isDamaged };
  }

  /** Throws unless the event is in the file, and counts. */
  append(event: unknown): void {
    const line = Buffer.from((this.isTorn ? SEAL : "") + lineOf(event, this.count));
    // Opening it for each event costs microseconds, and leaves no descriptor to look after.
    const descriptor = fs.openSync(this.path, "a", PRIVATE);
    try {
      this.inode ??= fs.fstatSync(descriptor).ino;
      for (let done = 0; done < line.length; ) {
        const written = fs.writeSync(descriptor, line, done);
        done += written;
        this.bytes += written;
        this.isTorn = done < line.length;
      }
    } finally {
      fs.closeSync(descriptor);
    }
    if (this.isOvertaken) throw new Overtaken();
    this.count++;
  }

  /** Puts these in place of all its events, or throws and leaves it as it was. */
  rewrite(events: readonly unknown[]): void {
    const content = Buffer.from(events.map(lineOf).join(""));
    const draft = `${this.path}.${process.pid}`;
    try {
      // Flushed, since a power cut after the renaming could otherwise leave an empty file.
      fs.writeFileSync(draft, content, { mode: PRIVATE, flush: true });
      const { ino } = fs.statSync(draft);
      if (this.isOvertaken) throw new Overtaken();
      fs.renameSync(draft, this.path);
      this.inode = ino;
    } finally {
      fs.rmSync(draft, { force: true });
    }
    this.count = events.length;
    this.bytes = content.length;
    this.isTorn = false;
  }

  /** Marks the room as used now. */
  touch(): void {
    const now = new Date();
    fs.utimesSync(this.path, now, now);
  }

  private stat(): fs.Stats | undefined {
    return fs.statSync(this.path, { throwIfNoEntry: false });
  }
}

function lineOf(event: unknown, number: number): string {
  return `${JSON.stringify([number, event])}\n`;
}
