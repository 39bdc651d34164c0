import { expect, it, vi } from "vitest";
import { refusal, settle, usePage } from "./page.ts";

const page = usePage();
const load = () => import("../../src/platform/feedback.ts");

/** Web Audio as on iOS: `resume` waits for a tap, at first and after an interruption. */
function speaker() {
  const state = { contexts: [], tones: [], isRefused: false };
  class Context {
    state = "suspended";
    currentTime = 0;
    isAllowed = false;
    waiting = [];
    constructor() {
      state.contexts.push(this);
    }
    async resume() {
      if (state.isRefused || this.state === "closed") throw refusal("InvalidStateError");
      this.isAllowed ||= navigator.userActivation.isActive;
      if (!this.isAllowed) return new Promise((resolve) => this.waiting.push(resolve));
      this.state = "running";
      for (const resolve of this.waiting.splice(0)) resolve();
    }
    async suspend() {
      if (this.state === "closed") throw refusal("InvalidStateError");
      this.state = "suspended";
    }
  }
  class Node {
    connect = (next) => next;
  }
  class Oscillator extends Node {
    constructor(_, { frequency }) {
      super();
      this.frequency = frequency;
    }
    start = () => state.tones.push(this);
    stop = (end) => Object.assign(this, { end });
  }
  class Gain extends Node {
    gain = {
      setValueAtTime: () => this.gain,
      linearRampToValueAtTime: () => this.gain,
      exponentialRampToValueAtTime: (value) => {
        if (value === 0) throw new RangeError("An exponential ramp can't reach 0");
        return this.gain;
      },
    };
  }
  vi.stubGlobal("AudioContext", Context);
  vi.stubGlobal("OscillatorNode", Oscillator);
  vi.stubGlobal("GainNode", Gain);
  return state;
}

async function unlocked() {
  const [state, { sound, prepareAudio }] = [speaker(), await load()];
  prepareAudio(() => true);
  await page.tap();
  /** The tones of a cue that no tap is behind. */
  async function hear(...cue) {
    sound(...cue);
    await settle();
    return state.tones.splice(0);
  }
  return { state, hear, context: state.contexts[0] };
}

it("opens the audio ahead, and starts it only on a tap while the sound is on", async () => {
  const [{ contexts }, { sound, prepareAudio }] = [speaker(), await load()];
  let isOn = false;
  prepareAudio(() => isOn);
  sound("deal");
  await page.tap();
  expect(contexts).toMatchObject([{ state: "suspended" }]);
  isOn = true;
  await page.tap();
  await page.tap();
  expect(contexts).toMatchObject([{ state: "running" }]);
});

it.each(["tap", "deal", "good", "bad", "roll", "finish"])("plays %s briefly", async (cue) => {
  const tones = await (await unlocked()).hear(cue, 99);
  expect(tones.length).toBeGreaterThan(0);
  for (const { frequency, end } of tones) {
    expect(frequency).toBeGreaterThan(300);
    expect(frequency).toBeLessThan(8000);
    expect(end).toBeLessThan(cue === "finish" ? 1.2 : 0.6);
  }
});

it("raises a find, and nothing else, with the streak, up to an octave", async () => {
  const { hear } = await unlocked();
  const pitch = async (...cue) => Math.round((await hear(...cue))[0].frequency);
  const pitches = [];
  for (const streak of [undefined, 1, 2, 3, 4, 5, 50]) pitches.push(await pitch("good", streak));
  expect(pitches).toEqual([523, 587, 659, 784, 880, 1047, 1047]);
  expect(await pitch("bad", 3)).toBe(await pitch("bad"));
});

it("rests in silence, and wakes for the next cue", async () => {
  const { hear, context } = await unlocked();
  await vi.advanceTimersByTimeAsync(5000);
  expect(context.state).toBe("suspended");
  expect(await hear("good")).not.toEqual([]);
  expect(context.state).toBe("running");
});

it("comes back on the tap after an interruption, without the cues that it missed", async () => {
  const { state, hear, context } = await unlocked();
  Object.assign(context, { state: "interrupted", isAllowed: false });
  expect(await hear("finish")).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  await page.tap();
  expect([context.state, state.tones]).toEqual(["running", []]);
  expect(await hear("good")).not.toEqual([]);
});

it("is silent while it is refused, and replaces audio that the browser closed", async () => {
  const { state, hear, context } = await unlocked();
  state.isRefused = true;
  expect(await hear("good")).toEqual([]);
  state.isRefused = false;
  context.state = "closed";
  await vi.advanceTimersByTimeAsync(5000);
  await page.tap();
  expect(await hear("good")).not.toEqual([]);
});

it("does without where the browser has no audio or vibration", async () => {
  const { sound, vibrate, prepareAudio } = await load();
  prepareAudio(() => true);
  await expect(page.tap(() => [sound("good"), vibrate("good")])).resolves.toBeDefined();
});

it("vibrates only after the first tap", async () => {
  const { vibrate } = await load();
  navigator.vibrate = vi.fn();
  vibrate("deal");
  await page.tap(() => vibrate("tap"));
  expect(navigator.vibrate.mock.calls).toEqual([[[8]]]);
});
