// Which English each translation of each message was last read against. It is plain JavaScript so
// that Node can run it as a command.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const LOCALES = new URL("../../../src/locales/", import.meta.url);
const FILE = new URL("record.txt", import.meta.url);

const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

export class Readings {
  /** Each line of `text` is an id, the hash of its English, and the languages read against that. */
  constructor(english, tags, text) {
    this.english = english;
    this.tags = tags;
    this.hashes = new Map();
    for (const [id, hash, ...read] of text.split(/\r?\n/).map((line) => line.split(" ")))
      for (const tag of read) this.hashes.set(`${id} ${tag}`, hash);
  }

  static load() {
    const english = JSON.parse(readFileSync(new URL("en.json", LOCALES), "utf8"));
    const tags = readdirSync(LOCALES)
      .map((name) => /^([a-z]{2,3})\.json$/.exec(name)?.[1])
      .filter((tag) => tag && tag !== "en");
    return new Readings(english, tags.sort(), readFileSync(FILE, "utf8"));
  }

  save() {
    writeFileSync(FILE, this.toString());
  }

  /** What has yet to be read, each as the arguments that would mark it: `de,fr home.play`. */
  stale() {
    const idsByTags = new Map();
    for (const [id, text] of Object.entries(this.english)) {
      const hash = hashOf(text);
      const tags = this.tags.filter((tag) => this.hashes.get(`${id} ${tag}`) !== hash).join();
      if (tags) idsByTags.set(tags, [...(idsByTags.get(tags) ?? []), id]);
    }
    return Array.from(idsByTags, ([tags, ids]) => `${tags} ${ids.join(" ")}`);
  }

  mark(tags, ids) {
    const tag = tags.find((each) => !this.tags.includes(each));
    if (tag !== undefined) throw new Error(`"${tag}" is none of the translations: ${this.tags}`);
    if (ids.length === 0) throw new Error("Name the messages that you have read");
    const id = ids.find((each) => !Object.hasOwn(this.english, each));
    if (id !== undefined) throw new Error(`en.json has no message "${id}"`);
    for (const id of ids)
      for (const tag of tags) this.hashes.set(`${id} ${tag}`, hashOf(this.english[id]));
  }

  /** Messages and languages that have gone are left out. */
  toString() {
    const lines = Object.keys(this.english).flatMap((id) => {
      const hashFor = (tag) => this.hashes.get(`${id} ${tag}`);
      return Array.from(new Set(this.tags.map(hashFor).filter(Boolean)), (hash) =>
        [id, hash, ...this.tags.filter((tag) => hashFor(tag) === hash)].join(" "),
      );
    });
    return `${lines.join("\n")}\n`;
  }
}

/** Says what has yet to be read, and how to mark it. It is empty if nothing has. */
export function advice(record) {
  const commands = record.stale().map((stale) => `\n  npm run translated -- ${stale}`);
  if (commands.length === 0) return "";
  return `The English of these has changed. Read each translation against it, mend it, then run:${commands.join("")}`;
}
