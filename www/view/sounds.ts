// Quiet sounds, synthesised: a knock for what touches the board, and chimes for what it means.

import type { Played } from "../engine/index.ts";

/** A sine that dies away. */
type Note = readonly [hertz: number, start: number, seconds: number, loudness: number];

const knock = (hertz: number, start = 0, loudness = 1): Note[] => [
  [hertz, start, 0.07, loudness],
  [hertz * 2.7, start, 0.035, loudness / 2],
  [hertz * 5.2, start, 0.015, loudness / 3],
];
const chime = (start: number, gap: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [hertz, start + index * gap, 0.45, 0.35]);

const VOLUME = 0.16;
/** The computer may play faster than the ear can follow. */
const MIN_GAP_SECONDS = 0.09;

function notesOf({ kind, captured, check, newPhase, outcome }: Played): Note[] {
  const touches: Partial<Record<Played["kind"], Note[]>> = {
    drop: knock(620),
    move: knock(330),
    hand: knock(480),
    combine: chime(0, 0.06, 523, 784),
    pass: knock(220, 0, 0.4),
  };
  const notes = [...(touches[kind] ?? []), ...(captured.length > 0 ? knock(440, 0.06) : [])];
  if (outcome) return [...notes, ...chime(0.15, 0.13, 784, 659, 523, 392)];
  if (newPhase) return [...notes, ...chime(0.15, 0.11, 392, 523, 659)];
  return check ? [...notes, ...chime(0.1, 0.09, 880, 932)] : notes;
}

let audio: AudioContext | undefined;
let lastSounded = -Infinity;

export function sound(played: Played): void {
  const isRoutine = !played.outcome && !played.newPhase;
  if (isRoutine && performance.now() / 1000 - lastSounded < MIN_GAP_SECONDS) return;
  lastSounded = performance.now() / 1000;
  play(notesOf(played));
}

export function soundLowTime(): void {
  play(chime(0, 0.16, 1047, 1047, 1047));
}

/** The sound for a friend who arrives, asks or writes. */
export function soundCall(): void {
  play(chime(0, 0.1, 659, 988));
}

function play(notes: readonly Note[]): void {
  // Before the first click a browser would hold sounds back, and then play them all at once.
  if (!navigator.userActivation?.hasBeenActive || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  // Safari has a state of its own, "interrupted", after a call or a spell in the background.
  if (audio.state !== "running") void audio.resume();
  const now = audio.currentTime;
  for (const [frequency, start, seconds, loudness] of notes) {
    const wave = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, now + start);
    envelope.gain.linearRampToValueAtTime(VOLUME * loudness, now + start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0001, now + start + seconds);
    wave.connect(envelope).connect(audio.destination);
    wave.start(now + start);
    wave.stop(now + start + seconds);
  }
}
