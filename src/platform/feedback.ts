import { onGesture } from "./gestures.ts";

/** Each seat's claim has a pitch and a count of beats of its own, to be told by ear. */
export const SEAT_CUES = ["seat1", "seat2", "seat3", "seat4"] as const;

export type Cue = keyof typeof VIBRATIONS;

/** Milliseconds on and off. */
const VIBRATIONS = {
  tap: [8],
  deal: [6, 40, 6, 40, 6],
  good: [14, 50, 14],
  rival: [24],
  bad: [60],
  roll: [10, 40, 10, 40, 16],
  finish: [20, 60, 20, 60, 60],
  hurry: [12],
  seat1: [30],
  seat2: [25, 60, 25],
  seat3: [20, 50, 20, 50, 20],
  seat4: [15, 45, 15, 45, 15, 45, 15],
};

interface Tune {
  /** Degrees of the scale, from C5. */
  notes: number[];
  /** Seconds from one note to the next, and for each to die away. */
  gap: number;
  ring: number;
  volume: number;
}

const TUNES: Record<Cue, Tune> = {
  tap: { notes: [0], gap: 0, ring: 0.09, volume: 0.06 },
  deal: { notes: [-2, -1, 0], gap: 0.05, ring: 0.08, volume: 0.05 },
  good: { notes: [0, 2, 3], gap: 0.06, ring: 0.4, volume: 0.12 },
  rival: { notes: [-5, -5, -2], gap: 0.11, ring: 0.3, volume: 0.12 },
  bad: { notes: [-1, -3], gap: 0.1, ring: 0.22, volume: 0.11 },
  roll: { notes: [-1, 1, -2, 0], gap: 0.045, ring: 0.07, volume: 0.08 },
  finish: { notes: [0, 2, 3, 5, 7, 8], gap: 0.08, ring: 0.7, volume: 0.11 },
  hurry: { notes: [10], gap: 0, ring: 0.08, volume: 0.1 },
  seat1: { notes: [-2], gap: 0, ring: 0.5, volume: 0.2 },
  seat2: { notes: [5, 5], gap: 0.12, ring: 0.25, volume: 0.16 },
  seat3: { notes: [1, 1, 1], gap: 0.09, ring: 0.18, volume: 0.16 },
  seat4: { notes: [8, 7, 8, 7], gap: 0.07, ring: 0.14, volume: 0.13 },
};

/** The pentatonic scale in semitones. No two of its notes clash, however cues overlap. */
const SCALE = [0, 2, 4, 7, 9];
const C5_HERTZ = 523.25;
/** A marimba's bar: the note, and a faint overtone two octaves up that dies sooner. */
const PARTIALS = [
  { multiple: 1, volume: 1, ring: 1 },
  { multiple: 4, volume: 0.12, ring: 0.3 },
];
/** An octave. Any higher is shrill. */
const HIGHEST_STREAK = SCALE.length;
/** A sound that had to wait longer than this no longer belongs to what caused it. */
const LATEST_MS = 300;
const REST_AFTER_MS = 5000;

let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

export function vibrate(cue: Cue): void {
  // Chromium logs an error for a vibration before the first whole tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[cue]);
}

/** "good" is a note higher for each find of a `streak`. */
export function sound(cue: Cue, streak = 0): void {
  const askedAt = performance.now();
  const rise = cue === "good" ? Math.min(streak, HIGHEST_STREAK) : 0;
  void wake().then((context) => {
    if (context && performance.now() - askedAt <= LATEST_MS) play(context, TUNES[cue], rise);
  });
}

/**
 * Opens the audio device, which blocks for long enough that no tap may wait for it. From then on a
 * tap starts it, as iOS demands: at first, and again after the background or a call.
 */
export function prepareAudio(isOn: () => boolean): void {
  if (audio) return;
  onGesture(() => isOn() && audio?.state !== "running" && wake());
  try {
    audio = new AudioContext();
    restLater(audio);
  } catch {
    // The browser has no audio.
  }
}

/** The audio, once it is running, which can be as late as the next tap. None if it can't be had. */
async function wake(): Promise<AudioContext | undefined> {
  // Chromium logs a warning for audio before the first whole tap.
  if (navigator.userActivation?.hasBeenActive === false) return undefined;
  try {
    if (!audio || audio.state === "closed") audio = new AudioContext();
    const context = audio;
    await context.resume();
    restLater(context);
    return context;
  } catch {
    return undefined; // The browser has no audio, or a call has the speaker.
  }
}

/** Running audio drains the battery, even in silence. */
function restLater(context: AudioContext): void {
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend().catch(() => undefined), REST_AFTER_MS);
}

function play(context: AudioContext, { notes, gap, ring, volume }: Tune, rise: number): void {
  notes.forEach((note, i) => {
    const start = context.currentTime + i * gap;
    for (const partial of PARTIALS) {
      const end = start + ring * partial.ring;
      const frequency = hertzOf(note + rise) * partial.multiple;
      const tone = new OscillatorNode(context, { type: "sine", frequency });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(volume * partial.volume, start + 0.005)
        .exponentialRampToValueAtTime(0.0001, end);
      tone.connect(envelope).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  });
}

function hertzOf(degree: number): number {
  const octave = Math.floor(degree / SCALE.length);
  return C5_HERTZ * 2 ** (octave + (SCALE.at(degree % SCALE.length) ?? 0) / 12);
}
