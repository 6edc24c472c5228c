// What a game sounds like. Sounds come with a step, and no replay depends on them.
import type { Seat } from "./game.ts";

/** Games name an effect, and each host that has sound decides how to make it. */
export const EFFECTS = [
  "blip",
  "click",
  "step",
  "push",
  "bump",
  "drop",
  "jump",
  "coin",
  "power",
  "shoot",
  "hit",
  "explode",
  "rattle",
  "win",
  "lose",
] as const;

export type Effect = (typeof EFFECTS)[number];

export const WAVES = ["square", "triangle", "sine", "saw", "noise"] as const;

export type Wave = (typeof WAVES)[number];

export interface Note {
  /** As in MIDI: 60 is middle C, and 69 is 440 Hz. */
  readonly pitch: number;
  /** Both are in seconds. */
  readonly start: number;
  readonly length: number;
}

export interface Tune {
  readonly wave: Wave;
  readonly notes: readonly Note[];
}

export type Sound = ({ readonly effect: Effect } | { readonly tune: Tune }) & {
  /** Only this seat hears it. By default everyone does. */
  readonly to?: Seat;
};

/** The latest sounds of a match, oldest first, and how many it has made in all. */
export interface SoundLog {
  readonly latest: readonly Sound[];
  readonly count: number;
}

/** More than this many at once are only noise. */
export const MOST_SOUNDS = 16;

export function withSounds(
  log: SoundLog | undefined,
  sounds: readonly Sound[] | undefined,
): SoundLog | undefined {
  if (!sounds?.length) return log;
  const { latest = [], count = 0 } = log ?? {};
  return { latest: [...latest, ...sounds].slice(-MOST_SOUNDS), count: count + sounds.length };
}

/** The sounds that a match has made between two moments, given its `sounds` at each. */
export function soundsBetween(earlier?: SoundLog, later?: SoundLog): readonly Sound[] {
  const count = (later?.count ?? 0) - (earlier?.count ?? 0);
  return later && count > 0 ? later.latest.slice(-count) : [];
}

/** Notes of one length in seconds, one after another. */
export function melody(wave: Wave, pitches: readonly number[], length: number): Sound {
  const notes = pitches.map((pitch, index) => ({ pitch, start: index * length, length }));
  return { tune: { wave, notes } };
}
