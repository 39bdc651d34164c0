import { expect } from "@playwright/test";
import { whenReady } from "./fingers.ts";
import { SetPlayer } from "./set-player.ts";

/** Everyone round the table. Seats count from 0. */
export class TogetherPlayer extends SetPlayer {
  constructor(page) {
    super(page);
    this.seats = page.getByRole("group", { name: "Players", exact: true }).getByRole("button");
  }

  open(mode, players, seed = "S2") {
    return this.visit(`#/together/${mode}?players=${players}&deal=${seed}`);
  }

  seat(seat) {
    return this.seats.nth(seat);
  }

  async claim(seat) {
    await whenReady(this.seat(seat));
    await this.touch(await this.seat(seat).boundingBox());
  }

  async expectClaim(seat, seconds = 5) {
    await expect(this.seat(seat)).toHaveAttribute(
      "aria-description",
      `Has the table for ${seconds} s`,
    );
  }

  async score(seat) {
    await this.claim(seat);
    await this.takeSet();
  }
}
