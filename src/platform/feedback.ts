export type Cue = "tap" | "good" | "bad" | "roll" | "finish";

/** Milliseconds on and off. */
const VIBRATIONS: Record<Cue, number[]> = {
  tap: [8],
  good: [14, 50, 14],
  bad: [60],
  roll: [10, 40, 10, 40, 16],
  finish: [20, 60, 20, 60, 60],
};

/** Notes in semitones from A4, played one after another. */
const TUNES: Record<Cue, number[]> = {
  tap: [3],
  good: [7, 10, 15],
  bad: [-14, -17],
  roll: [-9, -4, -7],
  finish: [3, 7, 10, 15, 19, 22],
};
const NOTE_SECONDS = 0.07;
const VOLUME = 0.07;

let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

export function vibrate(cue: Cue): void {
  // Chromium logs an error for a vibration before the first whole tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[cue]);
}

export function sound(cue: Cue): void {
  audio ??= new AudioContext();
  const context = audio;
  // It is suspended between cues to spare the battery, and by iOS after time in the background.
  context.resume().catch(() => undefined); // It stays silent while a call holds the speaker.
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), 5000);

  TUNES[cue].forEach((semitones, i) => {
    const start = context.currentTime + i * NOTE_SECONDS;
    const end = start + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(context, {
      type: "triangle",
      frequency: 440 * 2 ** (semitones / 12),
    });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.0001, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
