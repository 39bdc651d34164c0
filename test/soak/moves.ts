import { ModePlayer } from "../e2e/support/mode-player.ts";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { button } from "../e2e/support/screen.ts";
import { firstSet, SetPlayer } from "../e2e/support/set-player.ts";
import { TogetherPlayer } from "../e2e/support/together-player.ts";

// Each `nextMove` reads the screen, and gives a move's name and the taps that make it.

export const set = {
  name: "Set",
  Player: SetPlayer,
  /** Several moves to a kill, or few games would reach their end. */
  mostMoves: 8,
  address: (deal) => `#/set/${deal % 2 ? "twelve" : "classic"}`,
  query: (seed) => `?deal=${seed}`,

  async nextMove(player) {
    const table = await player.look();
    const names = table.map((card) => card.name);
    const found = firstSet(names);
    if (found) return ["take a set", () => player.tap(found, table)];
    return [
      "swap",
      async () => {
        await player.tap(names.slice(0, 1), table);
        await player.button("Swap").tap();
      },
    ];
  },
};

const NEW_MODES = ["quad", "nine", "shuffle", "mega", "ghost", "sprint/strict"];

export const modes = {
  name: "Mode",
  Player: ModePlayer,
  mostMoves: 6,
  address: (deal) => `#/set/${NEW_MODES[deal % NEW_MODES.length]}`,
  query: (seed) => `?deal=${seed}`,

  async nextMove(player) {
    const mode = /set\/(\w+)/.exec(player.page.url())[1];
    const table = await player.look();
    const [pick] = await Object.assign(player, { mode, found: [] }).picks(table);
    return [`take a pick in ${mode}`, () => player.tap(pick, table)];
  },
};

export const together = {
  name: "Together",
  Player: TogetherPlayer,
  mostMoves: 6,
  address: () => "#/together/sprint",
  query: (seed, deal) => `?players=${2 + (deal % 3)}&deal=${seed}`,

  async nextMove(player, random) {
    const seat = random(await player.seats.count());
    const table = await player.look();
    return [
      "claim and take a set",
      async () => {
        await player.claim(seat);
        await player.tap(firstSet(table.map((card) => card.name)), table);
      },
    ];
  },
};

export const rummy = {
  name: "Rummy",
  Player: RummyPlayer,
  mostMoves: 2,
  address: () => "#/rummy",
  query: (seed, deal) => `?ranks=${4 + (deal % 4)}&deal=${seed}`,

  async nextMove(player, random) {
    const offers = async (name) => {
      const control = player.button(name);
      return (await control.isVisible()) && control.isEnabled();
    };
    const tap = (name) => [name, () => player.button(name).tap()];
    const hand = await player.names();
    const pair = firstPair(hand);

    if (random(2) && (await offers("Undo"))) return tap("Undo");
    if (random(2) && (await offers("Go out"))) return tap("Go out");
    if (random(2) && (await offers("Discard"))) return ["Discard", () => player.discard(hand[0])];
    if (random(2) && pair && (await offers("Meld"))) return ["Meld", () => player.meld(pair)];
    if (await offers("Roll")) return ["Roll", () => player.button("Roll").tap()];

    const warns = !(await player.status.textContent()).includes("empty: play out");
    return [
      "Play out",
      async () => {
        await player.playOut();
        if (warns) await button(player.lastChance, "Play out anyway").tap();
      },
    ];
  },
};

function firstPair(hand) {
  const kinds = hand.map((a) =>
    hand.filter((b) => Number.parseInt(a, 10) === Number.parseInt(b, 10)),
  );
  return kinds.find((kind) => kind.length > 1)?.slice(0, 2);
}
