// The search's inner loops. A probe walks from a cell in one direction while the trie allows.
// Whether it survives a step is a coin toss that processors predict badly, so probes advance
// in batches, and the survivors are kept by arithmetic instead of by a branch.
import {
  DIRECTIONS,
  type Direction,
  mirrorsAnother,
  nominalDirection,
  STEPS,
} from "./directions.ts";
import type { Grid, Position } from "./grid.ts";
import { ROOT, type Trie, wordOf } from "./trie.ts";

/** The grid's letter codes inside a border of holes, which stops probes at the edges. */
export interface Board {
  readonly codes: Uint16Array;
  readonly stride: number;
}

/** A starting cell and a direction in one number. Placements sort in reading order. */
export type Placement = number;

type OnFind = (word: number, placement: Placement) => void;

/** Small enough that a batch stays in the processor's nearest cache. */
const BATCH = 1024;

export function createBoard({ rows, cols, cells }: Grid, cellCodes: Uint16Array): Board {
  // One column of holes borders the row before it and the row after it.
  const stride = cols + 1;
  const codes = new Uint16Array((rows + 2) * stride + 1);
  for (let row = 0; row < rows; row++) {
    codes.set(cells.subarray(row * cols, (row + 1) * cols), (row + 1) * stride + 1);
  }
  // The codes are the cells' own numbers, unless two of the grid's letters count as one.
  if (cellCodes.some((code, cell) => code !== cell)) {
    for (let at = 0; at < codes.length; at++) codes[at] = cellCodes[codes[at] as number] as number;
  }
  return { codes, stride };
}

export function startOf({ stride }: Board, placement: Placement): Position {
  const cell = Math.floor(placement / DIRECTIONS.length) - 1;
  return { row: Math.floor(cell / stride) - 1, col: cell % stride };
}

export function directionOf(placement: Placement): Direction {
  return DIRECTIONS[placement % DIRECTIONS.length] as Direction;
}

interface Probes {
  readonly starts: Int32Array;
  /** The node that each probe has reached. */
  readonly nodes: Int32Array;
  count: number;
}

function createProbes(): Probes {
  return { starts: new Int32Array(BATCH), nodes: new Int32Array(BATCH), count: 0 };
}

// Below, `((a ^ b) - 1) >>> 31` is 1 if a equals b and else 0, where `===` would compile to a
// branch. `| 0` spares the checks for overflow.

/** Starts a probe on each cell of a batch that begins a word. */
function launch(codes: Uint16Array, { parents, bases }: Trie, from: number, out: Probes): void {
  const { starts, nodes } = out;
  const root = ROOT | 0;
  const base = bases[root] as number;
  const to = Math.min(from + BATCH, codes.length);
  let count = 0;
  for (let cell = from; cell < to; cell++) {
    const child = (base + (codes[cell] as number)) | 0;
    starts[count] = cell;
    nodes[count] = child;
    count = (count + ((((parents[child] as number) ^ root) - 1) >>> 31)) | 0;
  }
  out.count = count;
}

/** Moves probes to the cell `reach` beyond their start, and keeps the survivors in `out`. */
function advance(
  codes: Uint16Array,
  { parents, bases }: Trie,
  probes: Probes,
  reach: number,
  out: Probes,
): void {
  const { starts, nodes, count } = probes;
  const { starts: keptStarts, nodes: keptNodes } = out;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const start = starts[index] as number;
    const node = nodes[index] as number;
    const child = ((bases[node] as number) + (codes[(start + reach) | 0] as number)) | 0;
    keptStarts[kept] = start;
    keptNodes[kept] = child;
    kept = (kept + ((((parents[child] as number) ^ node) - 1) >>> 31)) | 0;
  }
  out.count = kept;
}

interface Heading {
  readonly index: number;
  readonly step: number;
  readonly skipsPalindromes: boolean;
}

function report({ endings }: Trie, probes: Probes, heading: Heading, onFind: OnFind): void {
  const { starts, nodes, count } = probes;
  for (let index = 0; index < count; index++) {
    const ending = endings[nodes[index] as number] as number;
    if (ending === 0 || (ending < 0 && heading.skipsPalindromes)) continue;
    onFind(wordOf(ending), (starts[index] as number) * DIRECTIONS.length + heading.index);
  }
}

/** Calls `onFind` for every occurrence, in no useful order. */
export function search(
  { codes, stride }: Board,
  trie: Trie,
  directions: readonly Direction[],
  onFind: OnFind,
): void {
  const headings = directions.map((direction) => ({
    index: DIRECTIONS.indexOf(direction),
    step: STEPS[direction][0] * stride + STEPS[direction][1],
    skipsPalindromes: mirrorsAnother(direction, directions),
  }));
  const nominal = nominalDirection(directions);
  if (nominal === undefined) return;
  const standing = { index: DIRECTIONS.indexOf(nominal), step: 0, skipsPalindromes: false };

  const launched = createProbes();
  const alive = createProbes();
  const searchBatch = (from: number): void => {
    launch(codes, trie, from, launched);
    report(trie, launched, standing, onFind);
    for (const heading of headings) {
      advance(codes, trie, launched, heading.step, alive);
      for (let steps = 2; alive.count > 0; steps++) {
        report(trie, alive, heading, onFind);
        advance(codes, trie, alive, steps * heading.step, alive);
      }
    }
  };
  for (let from = 0; from < codes.length; from += BATCH) searchBatch(from);
}
