import { expect, onTestFinished, test, vi } from "vitest";

test("typing in a field does not put key labels on the cards, but any other key does", async () => {
  class Field {}
  const listen = vi.fn();
  vi.stubGlobal("addEventListener", listen);
  vi.stubGlobal("HTMLInputElement", Field);
  vi.stubGlobal("navigator", {});
  onTestFinished(() => vi.unstubAllGlobals());
  const { keyLabels } = await import("../../src/platform/keyboard.ts");
  const [, press] = listen.mock.lastCall;

  await press({ target: new Field() });
  expect(keyLabels.value).toBeUndefined();
  await press({ target: {} });
  expect(keyLabels.value).toEqual(new Map());
});
