// What the terminal is told. An error's own message is never among it, since that may quote a
// player's name, or a path with a room's code.

const QUIET_MS = 60_000;

const REASONS: Record<string, string> = {
  EACCES: "writing there is not allowed",
  EPERM: "writing there is not allowed",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "a file has reached the largest size allowed",
  EEXIST: "it is not a folder",
  ENOTDIR: "it is not a folder",
  EMFILE: "too many files are open",
};

export class Log {
  private readonly saidAt = new Map<string, number>();

  constructor(
    private readonly folder: string,
    private readonly print: (text: string) => void,
  ) {}

  /** Says a thing no more than once a minute. */
  say(sentence: string): void {
    const now = performance.now();
    for (const [said, at] of this.saidAt) if (now - at > QUIET_MS) this.saidAt.delete(said);
    if (this.saidAt.has(sentence)) return;
    this.saidAt.set(sentence, now);
    this.print(sentence);
  }

  notSaved(error: unknown): void {
    const { code = "an unknown fault" } = error as NodeJS.ErrnoException;
    const reason = REASONS[code] ?? code;
    this.say(`rooms can't be saved in ${this.folder}: ${reason}; mend that, or use --data`);
  }

  fault(sentence: string, error: unknown): void {
    const { name, message, stack = "" } = error instanceof Error ? error : new Error();
    const frames = stack.replace(message, "").match(/^ +at .*/gm) ?? [];
    this.say([`${sentence} (${name})`, ...frames].join("\n"));
  }
}
