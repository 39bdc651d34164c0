import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  signal,
  untracked,
} from "@preact/signals-core";
import { dayOf } from "../game/days.ts";
import { Problem } from "../game/problem.ts";
import type { NamedDeal } from "../games/codes.ts";
import { GAMES, kindsIn, loadRules, localOptions, type Options } from "../games/list.ts";
import type { Result } from "../games/results.ts";
import type { AnySession } from "../games/save.ts";
import {
  type GameRequest,
  makeAddress,
  parseAddress,
  plainAddress,
  type Route,
  requestFor,
} from "../links/address.ts";
import { hasPlayed } from "../storage/experience.ts";
import type { Library } from "../storage/library.ts";
import { AFTER_TAP_MS, type SaveSlot } from "../storage/save-slot.ts";
import { guidedRequest, lessonIn, meetsNewcomer } from "./guided.ts";
import { pauseWhenIdle } from "./idle.ts";
import {
  enter,
  isAtStake,
  lacksRules,
  newGameFor,
  type Obstacle,
  obstacleTo,
  type Request,
  racedIn,
  satisfies,
} from "./request.ts";
import { storeClock } from "./store-clock.ts";

/** What the flow needs of the browser. */
export interface Surroundings {
  address: ReadonlySignal<string>;
  /** Whether the app was opened anew, rather than reloaded or come back to. */
  isFreshStart: boolean;
  navigate(address: string): void;
  /** `shown` is what the address bar says. A reload comes back to `address` all the same. */
  replaceAddress(address: string, shown?: string): void;
  /** Whether the app is in view, with nothing over the cards. */
  isInView(): boolean;
  /** Counts the player's taps and key presses. */
  touches: ReadonlySignal<number>;
  /** Searches for a seed that passes its mode's test. */
  drawSeed(options: Options): Promise<string>;
}

/** Decides which game is on the table: it opens addresses, asks before a deal, and runs the clock. */
export class Flow {
  /** None until it is known whether the front page leads back to a table. */
  readonly route = computed((): Route | Problem | undefined =>
    this.isStarting.value ? undefined : lessonIn(parseAddress(this.surroundings.address.value)),
  );
  /** While this holds, the address is not opened. */
  readonly lacksRules = computed(() => {
    const request = requestIn(this.route.value);
    return !!request && lacksRules(request);
  });
  private readonly isStarting = signal(true);
  /** The slot that the address names. */
  readonly slot = signal<SaveSlot | undefined>();
  /** A deal that waits for leave to replace the game on the table. */
  readonly question = signal<GameRequest | undefined>();
  readonly obstacle = signal<Obstacle | undefined>();
  /** Whether the slot has been found to hold the right game, or been given it. */
  private readonly isSettled = signal(false);
  readonly session = computed(() =>
    this.isSettled.value && !this.obstacle.value ? this.slot.value?.session.value : undefined,
  );
  /** Whether the slot holds a game that only a newer release can open. */
  readonly needsUpdate = computed(
    () => this.isSettled.value && !this.session.value && this.slot.value?.trouble.value === "newer",
  );
  /** Whether another window is playing the game on the table. */
  readonly isFollowing = computed(() => {
    const session = this.session.value;
    return !!session && !session.state.value.result && !this.slot.value?.isWriter.value;
  });
  readonly isRunning = computed(() => !!this.session.value?.isRunning.value);
  /** The game on the table, from its first real move on. It changes once, and not at every tap. */
  private readonly played = computed(() => {
    const session = this.session.value;
    return session && hasPlayed(session.state.value.game) ? session : undefined;
  });
  private request: Request | undefined;
  /** A button's request, while the address is on its way to that slot. */
  private awaited: Request | undefined;
  /** Settles when the settings and the slot have been read, or storage has failed. */
  private loaded: Promise<unknown>;

  constructor(
    private readonly library: Library,
    private readonly surroundings: Surroundings,
  ) {
    this.loaded = library.settings.sync();
    effect(() => {
      const route = this.route.value;
      if (route && !this.lacksRules.value) untracked(() => this.arrive(requestIn(route)));
    });
    effect(() => this.runClock());
    effect(() => storeClock(this.session.value, this.slot.value));
    effect(() => pauseWhenIdle(this.session.value, surroundings.touches));
    effect(() => this.refill());
    effect(() => this.notePlayed());
    void this.start();
  }

  /** Takes the game on the table over from any other window. */
  playHere(): void {
    const slot = this.slot.peek();
    if (!slot) return;
    void slot.takeOver();
    this.library.lastTable.note(slot.name);
  }

  /** Goes to a game to play it: one that has ended makes way for a new deal. */
  play(options: Options, seed?: string): void {
    this.go({ ...requestFor({ options, seed }), wants: "unended" });
  }

  /** Deals afresh, asking first if that would end a game. */
  newGame(options: Options): void {
    this.go({ ...requestFor({ options }), wants: "new" });
  }

  /** Leaves a race that has yet to start for its game's lesson, which leads back to it. */
  learnFirst(session: AnySession): void {
    const { game } = session.state.peek();
    const lesson = guidedRequest(localOptions(game.options).game);
    if (lesson)
      this.go({ ...lesson, returnTo: makeAddress({ ...game, race: game.races?.at(-1) }) });
  }

  /** Ends a guided game's help for good. The game goes on, unless a race has waited for it. */
  endGuide(): void {
    const session = this.session.peek();
    if (!session) return;
    const returnTo = session.state.peek().game.guide?.returnTo;
    session.setGuide({ returnTo, isOver: true });
    this.library.settings.notePlayed(session);
    if (returnTo) this.surroundings.replaceAddress(returnTo);
  }

  /** Deals what was asked for, whatever the slot holds. */
  accept(): void {
    if (this.request) this.deal(this.request);
  }

  decline(): void {
    if (this.request) this.settle(this.request);
  }

  /** Plays the deal of a link whose race can't be read. */
  dropRace(): void {
    if (this.request) void this.open({ ...this.request, race: undefined });
  }

  private go(request: Request): void {
    if (request.slot === this.slot.peek()?.name) void this.open(request);
    else {
      this.awaited = request;
      this.surroundings.navigate(plainAddress(request));
    }
  }

  /** On the front page, a game that the app was closed on comes back, covered, with Home beneath. */
  private async start(): Promise<void> {
    const { library, surroundings } = this;
    const address = surroundings.address.peek();
    const route = parseAddress(address);
    const isFront = surroundings.isFreshStart && !(route instanceof Problem) && route.screen === "";
    const name = isFront && (await library.lastTable.read());
    // Rules that can't be fetched leave the player on Home.
    const canOpen =
      name &&
      (await loadRules(kindsIn(name)).then(
        () => true,
        () => false,
      ));
    if (canOpen && surroundings.address.peek() === address) {
      this.turnTo(name);
      await this.loaded;
      const session = this.slot.peek()?.session.peek();
      if (session?.isUnderWay() && surroundings.address.peek() === address) {
        session.cover();
        surroundings.navigate(plainAddress(requestFor(session)));
      }
    }
    this.isStarting.value = false;
  }

  private arrive(request: Request | undefined): void {
    this.turnTo(request?.slot);
    if (!request) this.library.lastTable.note(undefined);
    void this.open(this.awaited ?? request);
    this.awaited = undefined;
  }

  private turnTo(name: string | undefined): void {
    if (name === this.slot.peek()?.name) return;
    this.isSettled.value = false;
    const slot = this.library.turnTo(name);
    this.slot.value = slot;
    const opened = slot?.takeOver().then(() => slot.session.peek()?.lapse());
    this.loaded = Promise.all([this.loaded, opened]);
  }

  /** Decides once, so that nothing that happens later answers a question for the player. */
  private async open(request: Request | undefined): Promise<void> {
    const slot = this.slot.peek();
    this.request = request;
    this.question.value = this.obstacle.value = undefined;
    if (!request || !slot) return;
    await this.loaded;
    const obstacle = obstacleTo(request, slot);
    const played = obstacle ? undefined : await this.playedAlready(request, slot);
    if (this.request !== request) return;
    const session = slot.session.peek();
    batch(() => {
      if (obstacle) this.obstacle.value = obstacle;
      else if (played && played !== session?.id)
        this.surroundings.replaceAddress(`#/result/${played}`);
      else if (played) this.settle(request);
      else if (!session && slot.trouble.peek() === "newer") this.isSettled.value = true;
      else if (meetsNewcomer(request, this.library.settings.current.peek(), session))
        this.deal({ ...request, wants: "guided" });
      else if (session && satisfies(session, request)) this.adopt(session, request);
      else if (session && isAtStake(session, request)) {
        this.question.value = request;
        this.isSettled.value = true;
      } else this.deal(request);
    });
  }

  /** The id of the ended game that a race is run against, or that counts for a day which is over. */
  private async playedAlready(request: Request, slot: SaveSlot): Promise<string | undefined> {
    const { options, seed, day, race } = request;
    const shown = slot.session.peek()?.state.peek().result;
    // Only the day's own table offers a game that waits there.
    const isDayOver = day && shown && slot.waiting.peek().length === 0;
    if (!options || !seed || !(race || isDayOver)) return undefined;
    const plays = [...(await this.playsOf({ options, seed }, slot)), ...(shown ? [shown] : [])];
    if (!race) return plays.find((play) => play.day === day)?.id;
    const raced = racedIn(plays, request);
    const isThere =
      raced &&
      (await this.library.amend(raced.id, (game) =>
        enter(game, request.answers ? { ...race, isAnswer: true } : race),
      ));
    return isThere ? raced.id : undefined;
  }

  private deal(request: Request, drawn?: string): void {
    const slot = this.slot.peek();
    if (!slot) return;
    const options = GAMES[request.game].toDeal(this.library.settings.current.peek(), request);
    if (!request.seed && !drawn && GAMES[request.game].siftsSeeds?.(options)) {
      // A second tap meanwhile is another request, and only the last is dealt.
      const asked = { ...request };
      this.request = asked;
      void this.surroundings.drawSeed(options).then(
        (seed) => this.request === asked && this.deal(request, seed),
        () => {
          if (this.request === asked) this.obstacle.value = { kind: "unloaded" };
        },
      );
      return;
    }
    const game = newGameFor(request, options, drawn);
    batch(() => {
      const session = slot.start(game);
      if (request.seed) void this.playsOf(game, slot).then((earlier) => session.comeAfter(earlier));
      this.adopt(session, request);
    });
  }

  private adopt(session: AnySession, request: Request): void {
    if (request.race && enter(session, request.race)) session.pause(true);
    if (request.returnTo) session.setGuide({ returnTo: request.returnTo });
    if (!session.day && session.state.peek().game.origin !== "guided")
      this.library.settings.change(GAMES[request.game].choose(session.options));
    this.settle(request);
  }

  /** The request has done its work, and leaves the address. */
  private settle(request: Request): void {
    // A daily game's date stays behind the scenes, so that a reload after midnight finds it.
    const shown =
      request.day === dayOf(new Date()) ? plainAddress(request).split("?")[0] : undefined;
    batch(() => {
      this.question.value = undefined;
      this.isSettled.value = true;
      this.surroundings.replaceAddress(plainAddress(request), shown);
    });
    this.library.lastTable.note(request.slot);
  }

  private async playsOf(deal: NamedDeal, slot: SaveSlot): Promise<Result[]> {
    await slot.sync();
    return this.library.playsOf(deal).catch(() => []);
  }

  /** The clock runs exactly while this window's player can see the cards and play them. */
  private runClock(): (() => void) | undefined {
    const session = this.session.value;
    return session?.runBy(
      () =>
        !session.paused.value &&
        !this.question.value &&
        !this.isFollowing.value &&
        this.surroundings.isInView(),
    );
  }

  /** An erase in another window empties the slot under the player. */
  private refill(): void {
    const isEmpty = this.isSettled.value && !this.slot.value?.session.value;
    if (isEmpty && !this.needsUpdate.value) untracked(() => this.accept());
  }

  /** New settings redraw the whole screen, which the first move's own frame must not wait for. */
  private notePlayed(): void {
    const session = this.played.value;
    if (session) setTimeout(() => this.library.settings.notePlayed(session), AFTER_TAP_MS);
  }
}

function requestIn(route: Route | Problem | undefined): GameRequest | undefined {
  return route instanceof Problem || route?.screen !== "game" ? undefined : route;
}
