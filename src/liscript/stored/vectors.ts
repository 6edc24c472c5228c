// Rebuilds vectors. Version 1 stored each as a search tree, and what those trees shared must stay shared.
import {
  type Branch,
  Chunk,
  sizeOf,
  type Tree,
  type Value,
  type Vector,
} from "../values/values.ts";
import { CHUNK_BITS, CHUNK_LENGTH, EMPTY_VECTOR, rootShift, unfocused } from "../values/vectors.ts";
import type { Pace } from "./pace.ts";

/** The smallest subtree that has all the indices from `start` to before `end`. */
function subtreeWith(tree: Tree, start: number, end: number): Branch {
  let at = tree as Branch;
  while ((at.key as number) < start || (at.key as number) >= end)
    at = ((at.key as number) < start ? at.right : at.left) as Branch;
  return at;
}

function haveSameItems({ items }: Chunk, others: Chunk["items"]): boolean {
  return items.length === others.length && items.every((item, at) => Object.is(item, others[at]));
}

export class VectorBuilder {
  readonly #pace: Pace;
  /** By level and first index: the chunk that each subtree gave there, and the latest of those. */
  readonly #made = new Map<string, { readonly bySubtree: Map<Branch, Chunk>; latest?: Chunk }>();

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  fromTree(tree: Tree): Vector {
    const size = sizeOf(tree);
    return size === 0 ? EMPTY_VECTOR : unfocused(size, this.#chunk(tree, 0, size, rootShift(size)));
  }

  #chunk(tree: Tree, start: number, size: number, shift: number): Chunk {
    const span = 2 ** shift;
    const end = Math.min(start + span * CHUNK_LENGTH, size);
    const subtree = subtreeWith(tree, start, end);
    const place = `${shift} ${start}`;
    const made = this.#made.get(place) ?? { bySubtree: new Map<Branch, Chunk>() };
    const known = made.bySubtree.get(subtree);
    if (known) return known;
    const items = Array.from({ length: Math.ceil((end - start) / span) }, (_, at): Value | Chunk =>
      shift === 0
        ? subtreeWith(subtree, start + at, start + at + 1).value
        : this.#chunk(subtree, start + at * span, size, shift - CHUNK_BITS),
    );
    this.#pace.addCells(items.length);
    // A change made new branches all along its path, though most of them hold what they held.
    if (!made.latest || !haveSameItems(made.latest, items)) made.latest = new Chunk(items);
    made.bySubtree.set(subtree, made.latest);
    this.#made.set(place, made);
    return made.latest;
  }
}
