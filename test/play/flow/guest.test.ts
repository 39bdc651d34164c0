import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Problem } from "../../../src/play/game/problem.ts";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { makeLink, parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { makeRace } from "../../../src/play/links/race.ts";
import { Days } from "../../../src/play/stats/days.ts";
import { App, merge } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { anyMove, finishTimed } from "../support/timed.ts";

const open = (address, browser = new Browser()) => new App(browser).visit(address);
const daysOf = async ({ ledger }) => new Days((await ledger.overview()).days);

describe.each([
  ["Junior", "2027-01-04"],
  ["Market", "2027-01-05"],
  ["Foresight", "2027-01-06"],
])("%s as the guest", (_, day) => {
  const deal = dailyDeal("guest", day);
  const dated = `#/daily/guest?date=${day}`;

  async function finished(address = "#/daily/guest") {
    const app = await open(address);
    finishTimed(app.game);
    await settle();
    return app;
  }

  beforeEach(() => {
    vi.stubEnv("TZ", "Europe/London");
    vi.useFakeTimers({ now: new Date(`${day}T09:00Z`) });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
  });

  it("opens by its address, its link and its code", async () => {
    const typed = parseInvitation(makeDealCode(deal)).readings[0].address;
    for (const address of ["#/daily/guest", dated, makeLink({ ...deal, day }), typed]) {
      const app = await open(address);
      expect(app.game.toSave()).toMatchObject({ ...deal, day, origin: "daily" });
      expect([app.shown, app.address.value]).toEqual(["#/daily/guest", dated]);
    }
  });

  it("keeps the streak, here and through a backup, and leaves the other two open", async () => {
    const [app, other] = [await finished(), await open("#/")];
    await merge(app, other);
    for (const days of [await daysOf(app), await daysOf(other)]) {
      const states = ["set", "rummy", "guest"].map((name) => days.stateOf(name, day));
      expect([states, days.streaks(day).current]).toEqual([["open", "open", "done"], 1]);
    }
    expect((await other.visit("#/daily/guest")).game.id).toBe(app.game.id);
  });

  it("is made up on a later date", async () => {
    vi.setSystemTime(new Date("2027-02-01T09:00Z"));
    expect((await daysOf(await finished(dated))).stateOf("guest", day)).toBe("madeUp");
  });

  it("is raced by a link, which no cut turns into another game", async () => {
    const sent = (await finished()).game.toSave();
    const link = makeLink({ ...sent, race: makeRace(sent, "Ann") });
    expect((await open(link)).game.toSave()).toMatchObject({ day, races: [{ name: "Ann" }] });
    vi.setSystemTime(new Date("2027-01-13T09:00Z"));
    expect(parseAddress(link.slice(0, link.indexOf("?")))).toBeInstanceOf(Problem);
  });

  it("comes back when the app is reopened", async () => {
    const app = await open("#/daily/guest");
    app.game.play(anyMove(app.game));
    await settle();
    const reopened = new App(app.browser, undefined, { isFreshStart: true });
    await settle();
    expect([reopened.game.id, reopened.shown]).toEqual([app.game.id, "#/daily/guest"]);
  });
});
