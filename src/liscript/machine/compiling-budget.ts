// Compiling costs no fuel, since both tiers must charge alike. Instead it waits until enough fuel
// has been used. Its work is counted in units of about a microsecond.

/** An ordinary program is compiled in full without waiting. */
const MOST_CREDIT = 300_000;
const WORK_PER_FUEL = 1 / 4;
/** Even in a short slice, attempts may begin until they have taken this much. */
const LEAST_IN_A_SLICE = 5000;
/** One attempt cannot be interrupted, so a small limit on memory, as a room has, keeps it short. */
const BYTES_PER_WORK = 150;

export class CompilingBudget {
  /** An attempt that would take more is given up. */
  readonly mostAtOnce: number;
  #credit = MOST_CREDIT;
  #leftInSlice = 0;

  constructor(memoryBytes: number) {
    this.mostAtOnce = Math.min(memoryBytes / BYTES_PER_WORK, MOST_CREDIT);
  }

  get allowsAttempt(): boolean {
    return this.#credit > 0 && this.#leftInSlice > 0;
  }

  beginSlice(fuel: number): void {
    this.#leftInSlice = Math.max(fuel, LEAST_IN_A_SLICE);
  }

  earn(fuel: number): void {
    this.#credit = Math.min(this.#credit + fuel * WORK_PER_FUEL, MOST_CREDIT);
  }

  spend(work: number): void {
    this.#credit -= work;
    this.#leftInSlice -= work;
  }
}
