// What work costs in fuel, by edition. A replay can end by running out, so released prices never change.
//
// The unit is the same in all editions: one step is a call, a turn of a loop, or a use of a macro,
// with up to 64 cells of code (see machine/measure.ts). These are the prices of work on large operands.
import type { PerEdition } from "../editions.ts";
import { log2 } from "../math/exponential.ts";

export interface Prices {
  /** For comparing or searching strings. */
  readonly charactersPerStep: number;
  /** For making a string or a large integer. */
  readonly bytesPerStep: number;
  /** For the written form of a key, which a dict is sorted by. */
  readonly keyCharactersPerStep: number;
  /** For the written form that `nub` and its like compare first. */
  readonly fingerprintCharactersPerStep: number;
  /** For searching a HashMap's keys that equal only themselves. */
  readonly identityKeysPerStep: number;
  /** For the items of a list that a host's function checks, such as the spots of a drawing. */
  readonly checkedItemsPerStep: number;
  /** The logarithm in the price of work on large integers. */
  log2(x: number): number;
}

const FIRST_PRICES: Prices = {
  charactersPerStep: 256,
  bytesPerStep: 256,
  keyCharactersPerStep: 16,
  fingerprintCharactersPerStep: 4,
  identityKeysPerStep: 64,
  checkedItemsPerStep: 16,
  log2: Math.log2,
};

export const PRICES: PerEdition<Prices> = {
  1: FIRST_PRICES,
  // The engine's own logarithm could make a price differ by a step from one engine to another.
  2: { ...FIRST_PRICES, log2 },
};
