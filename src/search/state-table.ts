// The states that the solver has seen. It keeps only their hashes and how each was reached, in under 100 bytes each.

/** A slot is both halves of a hash, and the state's number plus one. They lie together, so a lookup reads memory once. */
const SLOT_LENGTH = 3;
const FIRST_SLOTS = 2048;

const PARENT = 0;
const MOVE = 1;
const DEPTH = 2;
const CHANCE = 3;
const RECORD_LENGTH = 4;

/** Where the hash is, or else the free slot where it belongs. */
function slotFor(slots: Int32Array, mask: number, high: number, low: number): number {
  for (let index = low & mask; ; index = (index + 1) & mask) {
    const slot = index * SLOT_LENGTH;
    if (slots[slot + 2] === 0 || (slots[slot] === high && slots[slot + 1] === low)) return slot;
  }
}

/** States are numbered from 0, in the order in which they were added. */
export class StateTable {
  size = 0;
  /** Open addressing, at most half full. */
  #slots = new Int32Array(FIRST_SLOTS * SLOT_LENGTH);
  #mask = FIRST_SLOTS - 1;
  #records = new Int32Array((FIRST_SLOTS / 2) * RECORD_LENGTH);

  /** The state's number, or -1. */
  find(high: number, low: number): number {
    return (this.#slots[slotFor(this.#slots, this.#mask, high, low) + 2] as number) - 1;
  }

  /** `chance` is the state of the match's generator there. */
  add(high: number, low: number, chance: number): number {
    if (this.size * RECORD_LENGTH === this.#records.length) this.#grow();
    const state = this.size++;
    this.#put(high, low, state);
    this.#records[state * RECORD_LENGTH + CHANCE] = chance;
    return state;
  }

  #put(high: number, low: number, state: number): void {
    const slots = this.#slots;
    const slot = slotFor(slots, this.#mask, high, low);
    slots[slot] = high;
    slots[slot + 1] = low;
    slots[slot + 2] = state + 1;
  }

  #grow(): void {
    const records = new Int32Array(2 * this.#records.length);
    records.set(this.#records);
    this.#records = records;
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    this.#mask = 2 * this.#mask + 1;
    for (let slot = 0; slot < old.length; slot += SLOT_LENGTH) {
      const state = (old[slot + 2] as number) - 1;
      if (state >= 0) this.#put(old[slot] as number, old[slot + 1] as number, state);
    }
  }

  /** `move` is an index into the parent's moves. */
  setWayTo(state: number, parent: number, move: number): void {
    const record = state * RECORD_LENGTH;
    this.#records[record + PARENT] = parent;
    this.#records[record + MOVE] = move;
    this.#records[record + DEPTH] = this.depthOf(parent) + 1;
  }

  parentOf(state: number): number {
    return this.#records[state * RECORD_LENGTH + PARENT] as number;
  }

  moveTo(state: number): number {
    return this.#records[state * RECORD_LENGTH + MOVE] as number;
  }

  depthOf(state: number): number {
    return this.#records[state * RECORD_LENGTH + DEPTH] as number;
  }

  chanceAt(state: number): number {
    return (this.#records[state * RECORD_LENGTH + CHANCE] as number) >>> 0;
  }
}
