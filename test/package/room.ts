import { expect, onTestFinished } from "vitest";
import { startCommand } from "../e2e/support/command.ts";
import { Phone } from "../server/phone.ts";

const CODE = "K7M4QX";
/** Its seed is searched for, so it needs the package's worker and solver too. */
const FORESIGHT = { way: "race", options: { game: "rummy", ranks: 13, mode: "foresight" } };

/** Starts a game on an installed command, kills it, and finds the same game and seats again. */
export async function expectToServeARoom(main) {
  const command = await startCommand({ main });
  onTestFinished(command.stop);
  expect(await (await fetch(command.url)).text()).toMatch(/<title>Sets &(amp;)? Runs/);

  const enter = (hello) => new Phone(command.url, CODE).hello(hello);
  const host = await enter({ opens: true, name: "Ada" });
  const guest = await enter({ name: "Ben" });
  host.send({ type: "choose", choice: FORESIGHT });
  host.send({ type: "start" });
  const { game } = (await guest.next(({ room }) => room?.game)).room;
  expect(game).toMatchObject({ choice: FORESIGHT, players: [{ name: "Ada" }, { name: "Ben" }] });

  await command.restart();
  const back = await enter({ secret: guest.secret });
  expect(back.answer).toMatchObject({ you: guest.answer.you, room: { game } });
  expect(command.output).toMatch(/^(Sets & Runs is at \S+\n){2}$/);
}
