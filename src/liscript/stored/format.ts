// The stored form of an environment: JSON that speaks of expressions and names, never of nodes or compiled code.
//
// Every object is a row in one table, after the rows that it refers to, so sharing is kept and
// nothing nests. Scopes and objects that change can be part of a cycle, so their contents come
// separately. In version 1, so do those of objects that never change.

export const FORMAT = "playfold-liscript";
/**
 * Version 1 has no editions, and all of it is in the first. A new edition needs a new version too,
 * so that an older Playfold takes what uses it for newer, and not for damaged.
 */
export const VERSION = 2;

/** A symbol or a name, a number, a Boolean, `()` or nothing; or `[n]`, which means row n. */
export type Cell = string | number | boolean | null | readonly [row: number];

export type RowKind =
  | "pair" // car, cdr, place
  | "name" // a long symbol or name, which is then stored once
  | "text" // the string
  | "integer" // sign, hexadecimal digits
  | "double" // as Liscript writes it
  | "form" // name
  | "library" // name of a function or macro
  | "host" // name of a function that the host supplies
  | "func" // code, scope
  | "macro" // name, params, body
  | "trie" // a vector's size, root chunk, the leaf in focus, that leaf's first index or -1
  | "chunk" // elements, or chunks
  | "vector" // branch whose keys are the indices, which is how version 1 has a vector
  | "dict" // branch
  | "branch" // key, value, left, right
  | "record" // shape, values
  | "shape" // names, sorted
  | "class" // name
  | "object" // class, and the fields of one that never changes
  | "top" // whether it is the library's, edition
  | "scope" // code, parent scope
  | "code" // name, params, body, place, parent code or top, whether it is a let
  | "source" // name, text
  | "place" // source, start, element, use
  | "use"; // macro's name, place, depth

export type Row = readonly [RowKind, ...Cell[]];

export type StoredEntry =
  | readonly [kind: "call", label: Cell, place: Cell]
  | readonly [
      kind: "frame",
      expression: Cell,
      place: Cell,
      isTail: boolean,
      step: number,
      scope: Cell,
      ...held: Cell[],
    ];

/** It is waiting in `read`. */
export interface StoredThread {
  readonly shows: boolean;
  readonly edition?: number;
  readonly fuelUsed: number;
  /** What the host had not taken. */
  readonly output: readonly (readonly [kind: "print" | "prompt", text: string])[];
  /** Innermost first. */
  readonly stack: readonly StoredEntry[];
}

export interface Stored {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** For sources that have no mark. */
  readonly edition?: number;
  readonly randomState: number;
  readonly rows: readonly Row[];
  /** A scope with its names and values in turn, or a host object with its fields. */
  readonly contents: readonly (readonly Cell[])[];
  readonly globals: readonly (readonly [name: string, value: Cell])[];
  readonly threads: readonly StoredThread[];
}
