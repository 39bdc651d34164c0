import { describe, expect, it, vi } from "vitest";
import { share } from "../../src/platform/share.ts";
import { refusal, requireActivation, usePage } from "./page.ts";

const page = usePage();

/** A share sheet that ends in this error, if any. Returns what it has shared. */
function sheet({ error, takesFiles = true } = {}) {
  const shared = [];
  navigator.canShare = ({ files }) => takesFiles || !files;
  navigator.share = async (data) => {
    requireActivation();
    navigator.userActivation.isActive = false;
    if (error) throw refusal(error);
    shared.push(data);
  };
  return shared;
}

describe("text", () => {
  function clipboard(error) {
    const copied = [];
    navigator.clipboard = {
      async writeText(text) {
        if (error) throw refusal(error);
        copied.push(text);
      },
    };
    return copied;
  }

  it.each([
    ["accepted", undefined, "shared", [{ text: "3:15" }], []],
    ["cancelled", "AbortError", "cancelled", [], []],
    ["refused", "NotAllowedError", "copied", [], ["3:15"]],
  ])("with the sheet %s", async (_, error, ...expected) => {
    const [shared, copied] = [sheet({ error }), clipboard()];
    expect([await page.tap(() => share("3:15")), shared, copied]).toEqual(expected);
  });

  it("is copied where there is no sheet", async () => {
    const copied = clipboard();
    expect([await page.tap(() => share("3:15")), copied]).toEqual(["copied", ["3:15"]]);
  });

  it("fails where the clipboard is absent too, or refuses", async () => {
    expect(await page.tap(() => share("3:15"))).toBe("failed");
    clipboard("NotAllowedError");
    expect(await page.tap(() => share("3:15"))).toBe("failed");
  });
});

describe("a file", () => {
  const file = new File(["{}"], "backup.json");

  const IPHONE = { userAgent: "iPhone", standalone: true };

  /** Gives `deliver` as it is on a device. */
  async function on(device) {
    Object.assign(navigator, device);
    vi.stubGlobal("matchMedia", () => ({ matches: false }));
    return (await import("../../src/platform/download.ts")).deliver;
  }

  function downloads() {
    const names = [];
    const link = { click: () => names.push(link.download) };
    vi.stubGlobal("document", { createElement: () => link });
    return names;
  }

  it.each([
    ["a Mac", { userAgent: "Macintosh Version/17 Safari", standalone: true }],
    ["Windows", { userAgent: "Windows NT" }],
    ["Android", { userAgent: "Android" }],
    ["Safari on an iPhone", { userAgent: "iPhone", standalone: false }],
  ])("is downloaded on %s, though there is a sheet", async (_, device) => {
    const [deliver, shared, names] = [await on(device), sheet(), downloads()];
    const delivery = await page.tap(() => deliver(file));
    expect([delivery, shared, names]).toEqual(["offered", [], [file.name]]);
  });

  it.each([
    ["accepted", {}, "shared", [{ files: [file] }], []],
    ["cancelled", { error: "AbortError" }, "cancelled", [], []],
    ["refused", { error: "NotAllowedError" }, "offered", [], [file.name]],
    ["only for text", { takesFiles: false }, "offered", [], [file.name]],
  ])("with an installed iPhone's sheet %s", async (_, traits, ...expected) => {
    const [deliver, shared, names] = [await on(IPHONE), sheet(traits), downloads()];
    expect([await page.tap(() => deliver(file)), shared, names]).toEqual(expected);
  });

  it("is downloaded when the tap is too long ago for the sheet", async () => {
    const [deliver, shared, names] = [await on(IPHONE), sheet(), downloads()];
    expect([await deliver(file), shared, names]).toEqual(["offered", [], [file.name]]);
  });

  it("is downloaded where there is no sheet, and let go of only later", async () => {
    const deliver = await on(IPHONE);
    const [names, revoke] = [downloads(), vi.spyOn(URL, "revokeObjectURL")];
    expect([await page.tap(() => deliver(file)), names]).toEqual(["offered", [file.name]]);
    expect(revoke).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(revoke).toHaveBeenCalledOnce();
  });
});
