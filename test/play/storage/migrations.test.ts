import { expect, it } from "vitest";
import { decode, encode, parseKey } from "../../../src/play/storage/formats.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { sampleText } from "../backup/helpers.ts";

const { records } = JSON.parse(sampleText("v1-full.json"));

it("reads all of every record of version 1, and writes it in today's version", () => {
  expect(Object.values(records).some(({ race }) => race)).toBe(true);
  for (const [key, { race, ...rest }] of Object.entries(records)) {
    const { kind, id } = parseKey(key);
    expect(encode(decode(kind, id, records[key])), key).toEqual({
      ...rest,
      ...(race && { races: [race] }),
      version: FORMAT_VERSION,
    });
  }
});
