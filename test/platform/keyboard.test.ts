import { expect, onTestFinished, test, vi } from "vitest";

test("typing in a field does not put key labels on the cards, but any other key does", async () => {
  class Field {}
  const listen = vi.fn();
  vi.stubGlobal("addEventListener", listen);
  vi.stubGlobal("HTMLInputElement", Field);
  vi.stubGlobal("navigator", {});
  onTestFinished(() => vi.unstubAllGlobals());
  const { hasKeyboard } = await import("../../src/platform/keyboard.ts");
  const [, press] = listen.mock.lastCall;

  press({ target: new Field() });
  expect(hasKeyboard.value).toBe(false);
  press({ target: {} });
  expect(hasKeyboard.value).toBe(true);
});
