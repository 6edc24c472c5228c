// A position to practise: a drawn stack, and the first pieces.
import { EMPTY_MARK, type Legend, readSketch } from "../../common/sketch.ts";
import { UserError } from "../../common/user-error.ts";
import { ALL_ROWS, EMPTY, type Matrix, VISIBLE_ROWS, WIDTH } from "./matrix.ts";
import { KINDS } from "./pieces.ts";

const MAX_QUEUE = 1000;

const LEGEND: Legend = {
  marks: {
    "#": "#xg*1█■",
    [EMPTY_MARK]: "._-0·",
    ...Object.fromEntries(KINDS.map((kind) => [kind, kind.toLowerCase()])),
  },
  advice: "Draw blocks as # or a piece's letter, and empty cells as dots.",
  minWidth: WIDTH,
  maxWidth: WIDTH,
  maxHeight: ALL_ROWS,
};

/** Gives the stack's rows, top first, or throws a UserError. */
export function readBoard(source: string): string {
  // No stack has an empty row inside it.
  const rows = readSketch(source, LEGEND).filter((row) => row !== EMPTY.repeat(WIDTH));
  if (rows.length > VISIBLE_ROWS) {
    throw new UserError(`the stack is ${rows.length} rows high; the limit is ${VISIBLE_ROWS}`);
  }
  const full = rows.findIndex((row) => !row.includes(EMPTY));
  if (full >= 0)
    throw new UserError(`row ${full + 1} of the stack is full, so it would already be gone`);
  return rows.join("\n");
}

export function matrixOf(board: string): Matrix {
  return board === "" ? [] : board.split("\n").reverse();
}

export function readQueue(text: string): string {
  const queue = text.toUpperCase().replace(/[\s,;]/g, "");
  const stranger = [...queue].find((letter) => !KINDS.some((kind) => kind === letter));
  if (stranger)
    throw new UserError(`"${stranger}" is not a piece; the pieces are ${KINDS.join(" ")}`);
  if (queue.length > MAX_QUEUE) throw new UserError(`a queue holds at most ${MAX_QUEUE} pieces`);
  return queue;
}
