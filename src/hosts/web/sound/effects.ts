// What each named effect is made of.
import type { Effect, Note, Sound, Wave } from "../../../kernel/sound.ts";

export interface Voice extends Note {
  readonly wave: Wave;
  /** The pitch at its end, if it glides. */
  readonly glidesTo?: number;
  /** From 0 to 1. */
  readonly volume: number;
  /** It keeps its strength until it ends, like a tune's note, and does not die away like a struck one. */
  readonly isHeld?: boolean;
}

/** A struck note that glides from one pitch to another. */
function glide(wave: Wave, from: number, to: number, length: number, volume = 1, start = 0): Voice {
  return { wave, pitch: from, glidesTo: to, start, length, volume };
}

/** Struck notes, `gap` seconds apart. The last rings on for `ring`. */
function run(wave: Wave, pitches: readonly number[], gap: number, ring: number): Voice[] {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    start: index * gap,
    length: index === pitches.length - 1 ? ring : 2 * gap,
    volume: 0.8,
  }));
}

const RATTLE_TIMES = [0, 0.05, 0.12, 0.16, 0.25, 0.31, 0.42];

// Those that come with every move are short and soft. Each has something above 200 Hz, below which a phone is silent.
const VOICES: Readonly<Record<Effect, readonly Voice[]>> = {
  blip: [glide("triangle", 79, 81, 0.09, 0.7)],
  click: [glide("noise", 108, 100, 0.025, 0.35), glide("sine", 88, 79, 0.035, 0.35)],
  step: [glide("triangle", 62, 55, 0.07, 0.45), glide("noise", 90, 80, 0.04, 0.2)],
  push: [glide("noise", 70, 78, 0.2, 0.8), glide("triangle", 52, 57, 0.16, 0.6)],
  bump: [glide("triangle", 55, 40, 0.14), glide("square", 48, 40, 0.07, 0.4)],
  drop: [glide("sine", 69, 43, 0.16), glide("noise", 88, 64, 0.08, 0.5)],
  jump: [glide("square", 60, 81, 0.22, 0.7)],
  coin: run("square", [81, 88], 0.06, 0.3),
  power: run("square", [62, 69, 66, 74, 69, 78, 81], 0.045, 0.25),
  shoot: [glide("saw", 93, 57, 0.2, 0.8), glide("noise", 110, 90, 0.05, 0.3)],
  hit: [glide("noise", 98, 66, 0.18), glide("square", 57, 38, 0.16, 0.7)],
  explode: [glide("noise", 88, 40, 0.9), glide("triangle", 50, 26, 0.6)],
  rattle: RATTLE_TIMES.flatMap((start, index) => [
    glide("noise", 104, 96, 0.04, 0.6, start),
    glide("triangle", 76 + ((index * 5) % 7), 72, 0.035, 0.4, start),
  ]),
  win: [
    ...run("square", [67, 72, 76, 74, 79, 84], 0.09, 0.7),
    ...run("triangle", [48, 55, 60], 0.225, 0.7),
  ],
  lose: [...run("triangle", [67, 63, 62], 0.16, 0.3), glide("triangle", 60, 55, 0.7, 0.9, 0.48)],
};

const TUNE_VOLUME = 0.55;

export function voicesOf(sound: Sound): readonly Voice[] {
  if ("effect" in sound) return VOICES[sound.effect];
  const { wave, notes } = sound.tune;
  return notes.map((note) => ({ ...note, wave, volume: TUNE_VOLUME, isHeld: true }));
}
