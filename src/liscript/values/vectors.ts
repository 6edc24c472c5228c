// The immutable trie behind vectors. A change copies one chunk on each level, but changes often come
// side by side, so the leaf that was changed last is kept apart: then only that is copied.

import { allocate, BYTES } from "./meter.ts";
import { Chunk, type Value, Vector } from "./values.ts";

/** How many bits of an index each level takes. */
export const CHUNK_BITS = 5;
export const CHUNK_LENGTH = 2 ** CHUNK_BITS;
const PLACE_MASK = CHUNK_LENGTH - 1;

const EMPTY_CHUNK = new Chunk([]);
const NO_FOCUS = -1;

export function unfocused(size: number, root: Chunk): Vector {
  return new Vector(size, root, EMPTY_CHUNK, NO_FOCUS);
}

export const EMPTY_VECTOR = unfocused(0, EMPTY_CHUNK);

export function bytesOfChunk({ items }: Chunk): number {
  return BYTES.object + (2 + items.length) * BYTES.word;
}

/** How far an index is shifted to choose among the root's items. It is 0 if those are the elements themselves. */
export function rootShift(size: number): number {
  const highestBit = 31 - Math.clz32(Math.max(size - 1, 1));
  return highestBit - (highestBit % CHUNK_BITS);
}

function leafAt({ size, root, focus, focusStart }: Vector, index: number): Chunk {
  if ((index & ~PLACE_MASK) === focusStart) return focus;
  let chunk = root;
  for (let shift = rootShift(size); shift > 0; shift -= CHUNK_BITS)
    chunk = chunk.items[(index >> shift) & PLACE_MASK] as Chunk;
  return chunk;
}

/** The index must be in the vector. */
export function elementAt(vector: Vector, index: number): Value {
  return leafAt(vector, index).items[index & PLACE_MASK] as Value;
}

export function* elementsOf(vector: Vector): Generator<Value> {
  for (let index = 0; index < vector.size; index++) yield elementAt(vector, index);
}

/** Storing past the end of a copy would leave room for many more, and `concat` is several times as slow. */
function oneLonger<Item>(items: readonly Item[]): Item[] {
  const copy = new Array<Item>(items.length + 1);
  for (let index = 0; index < items.length; index++) copy[index] = items[index] as Item;
  return copy;
}

/** The place may be the one after the last. */
function withItem({ items }: Chunk, place: number, item: Value | Chunk): Chunk {
  const copy = place < items.length ? items.slice() : oneLonger(items);
  copy[place] = item;
  const chunk = new Chunk(copy);
  allocate(bytesOfChunk(chunk));
  return chunk;
}

function withLeaf(chunk: Chunk, shift: number, start: number, leaf: Chunk): Chunk {
  if (shift === 0) return leaf;
  const place = (start >> shift) & PLACE_MASK;
  const inner = place < chunk.items.length ? (chunk.items[place] as Chunk) : EMPTY_CHUNK;
  return withItem(chunk, place, withLeaf(inner, shift - CHUNK_BITS, start, leaf));
}

/** The index may be the vector's size, which adds an element. */
export function withElement(vector: Vector, index: number, value: Value): Vector {
  const { size, focus, focusStart } = vector;
  const place = index & PLACE_MASK;
  const start = index - place;
  const before = start < size ? leafAt(vector, index) : EMPTY_CHUNK;
  const leaf = withItem(before, place, value);
  const newSize = Math.max(size, index + 1);
  const shift = rootShift(newSize);
  let { root } = vector;
  if (focusStart !== start && focusStart !== NO_FOCUS)
    root = withLeaf(root, rootShift(size), focusStart, focus);
  if (shift > rootShift(size)) root = new Chunk([root]);
  // The leaf that stays in the trie must not keep anything from being collected.
  const mayFocus = shift > 0 && (index === size || isWeightless(before.items[place]));
  return mayFocus
    ? new Vector(newSize, root, leaf, start)
    : unfocused(newSize, withLeaf(root, shift, start, leaf));
}

function isWeightless(item: Value | Chunk | undefined): boolean {
  return item === null || typeof item === "number" || typeof item === "boolean";
}
