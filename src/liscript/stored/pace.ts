/** Some milliseconds' worth of cells. */
const CELLS_IN_A_STRIDE = 10_000;
const CHARACTERS_PER_CELL = 16;

/** Tells a Job that saves or restores when to yield. */
export class Pace {
  #cells = 0;

  addCells(count: number): void {
    this.#cells += count;
  }

  addCharacters(count: number): void {
    this.#cells += count / CHARACTERS_PER_CELL;
  }

  /** True once after each stride. */
  isDue(): boolean {
    if (this.#cells < CELLS_IN_A_STRIDE) return false;
    this.#cells = 0;
    return true;
  }
}
