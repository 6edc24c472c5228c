// The states that the solver has seen. It keeps only their hashes and how each was reached, in about 50 bytes each.

const FIELDS = { high: 0, low: 1, parent: 2, move: 3, depth: 4, chance: 5 } as const;
const FIELD_COUNT = 6;
const FIRST_CAPACITY = 1024;
const FREE = -1;

/** States are numbered from 0, in the order in which they were added. */
export class StateTable {
  size = 0;
  #records = new Int32Array(FIRST_CAPACITY * FIELD_COUNT);
  /** Open addressing, at most half full. */
  #slots = new Int32Array(2 * FIRST_CAPACITY).fill(FREE);

  #read(state: number, field: number): number {
    return this.#records[state * FIELD_COUNT + field] as number;
  }

  #slotFor(high: number, low: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const state = this.#slots[slot] as number;
      if (state === FREE) return slot;
      if (this.#read(state, FIELDS.high) === high && this.#read(state, FIELDS.low) === low)
        return slot;
    }
  }

  /** The state's number, or -1. */
  find(high: number, low: number): number {
    return this.#slots[this.#slotFor(high, low)] as number;
  }

  /** `chance` is the state of the match's generator there. */
  add(high: number, low: number, chance: number): number {
    if (this.size * FIELD_COUNT === this.#records.length) this.#grow();
    const state = this.size++;
    this.#records[state * FIELD_COUNT + FIELDS.high] = high;
    this.#records[state * FIELD_COUNT + FIELDS.low] = low;
    this.#records[state * FIELD_COUNT + FIELDS.chance] = chance;
    this.#slots[this.#slotFor(high, low)] = state;
    return state;
  }

  #grow(): void {
    const records = new Int32Array(2 * this.#records.length);
    records.set(this.#records);
    this.#records = records;
    this.#slots = new Int32Array(2 * this.#slots.length).fill(FREE);
    for (let state = 0; state < this.size; state++)
      this.#slots[this.#slotFor(this.#read(state, FIELDS.high), this.#read(state, FIELDS.low))] =
        state;
  }

  /** `move` is an index into the parent's moves. */
  setWayTo(state: number, parent: number, move: number): void {
    this.#records[state * FIELD_COUNT + FIELDS.parent] = parent;
    this.#records[state * FIELD_COUNT + FIELDS.move] = move;
    this.#records[state * FIELD_COUNT + FIELDS.depth] = this.depthOf(parent) + 1;
  }

  parentOf(state: number): number {
    return this.#read(state, FIELDS.parent);
  }

  moveTo(state: number): number {
    return this.#read(state, FIELDS.move);
  }

  depthOf(state: number): number {
    return this.#read(state, FIELDS.depth);
  }

  chanceAt(state: number): number {
    return this.#read(state, FIELDS.chance) >>> 0;
  }
}
