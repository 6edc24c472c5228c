// Held keys. A press shifts once; after the delay (DAS) the piece shifts again at a rate (ARR).
import { TICKS_PER_SECOND } from "./falling.ts";

export interface Handling {
  /** Milliseconds before a held key repeats. */
  readonly das: number;
  /** Milliseconds between repeats; 0 goes straight to the wall. */
  readonly arr: number;
  /** Times gravity; 0 goes straight to the floor. */
  readonly softDrop: number;
}

export interface HeldKeys {
  /** Oldest first. The newest steers, while the other keeps its charge to take over again. */
  readonly sides: readonly { readonly side: -1 | 1; readonly ticks: number }[];
  readonly softDrop: boolean;
}

export const NO_KEYS: HeldKeys = { sides: [], softDrop: false };

export function withSide(keys: HeldKeys, side: -1 | 1, isDown: boolean): HeldKeys {
  const others = keys.sides.filter((held) => held.side !== side);
  return { sides: isDown ? [...others, { side, ticks: 0 }] : others, softDrop: keys.softDrop };
}

export function heldLonger(keys: HeldKeys): HeldKeys {
  if (keys.sides.length === 0) return keys;
  const sides = keys.sides.map(({ side, ticks }) => ({ side, ticks: ticks + 1 }));
  return { sides, softDrop: keys.softDrop };
}

function nearestTicks(milliseconds: number): number {
  return Math.floor((milliseconds * TICKS_PER_SECOND + 500) / 1000);
}

/** How many repeats have come due in all, `ticks` after the first of them. */
function repeatsBy(ticks: number, arr: number): number {
  if (ticks < 0) return 0;
  // A rate slower than the clock keeps to whole ticks, so that its rhythm is even.
  const isFasterThanTicks = arr * TICKS_PER_SECOND < 1000;
  if (isFasterThanTicks) return 1 + Math.floor((ticks * 1000) / (arr * TICKS_PER_SECOND));
  return 1 + Math.floor(ticks / nearestTicks(arr));
}

/** How many columns a key that has been down for `ticks` shifts on this tick. */
export function repeatsDue(ticks: number, { das, arr }: Handling): number {
  const charged = ticks - Math.max(1, nearestTicks(das));
  if (charged < 0) return 0;
  return arr === 0 ? Infinity : repeatsBy(charged, arr) - repeatsBy(charged - 1, arr);
}
