import { grouped } from "../../common/text.ts";
import type { Cell, Frame } from "../../kernel/frame.ts";
import { layerOf } from "../../kernel/sprite.ts";
import {
  APPLE,
  BRICKS,
  FAR,
  LAST_FRAME,
  LAWN,
  MOWN,
  numberOf,
  type Piece,
  spriteOf,
} from "./art.ts";
import {
  arrowDirection,
  cellNumber,
  type Direction,
  FLOOR,
  FRUIT,
  markAt,
  neighbor,
  OPPOSITE,
  type Point,
  WALL,
} from "./board.ts";
import { movesPerSecond, type SnakeState, score } from "./rules.ts";

const NOTHING: Cell = { shape: "none", color: "plain" };

// Neighbouring coils run in opposite directions, so two shades keep them apart.
const LIT: Cell = { shape: "block", color: "lime" };
const SHADED: Cell = { shape: "block", color: "green" };
const SEGMENTS: Readonly<Record<Direction, Cell>> = {
  right: LIT,
  up: LIT,
  left: SHADED,
  down: SHADED,
};

/** What lies under the snake. The lawn is chequered, to help the eye along a row. */
const GROUNDS = [[], [layerOf(MOWN)]].map(
  (lawn): Readonly<Record<string, Cell>> => ({
    [FLOOR]: { shape: "floor", color: "gray", layers: lawn },
    [WALL]: { shape: "wall", color: "gray", layers: [layerOf(BRICKS)] },
    [FRUIT]: { shape: "disc", color: "red", layers: [...lawn, layerOf(APPLE)] },
  }),
);

function groundAt({ x, y }: Point, mark: string): Cell {
  return GROUNDS[(x + y) % 2]?.[mark] ?? NOTHING;
}

/** By the cell under the piece. A snake has a few hundred kinds of cell at most, however long it is. */
const snakeCells = new Map<Cell, Map<number, Cell>>();

function withPiece(under: Cell, piece: Piece, leadsIn: boolean, { shape, color }: Cell): Cell {
  const known = snakeCells.get(under) ?? new Map<number, Cell>();
  const key = 2 * numberOf(piece) + Number(leadsIn);
  let cell = known.get(key);
  if (!cell) {
    const layer = layerOf(spriteOf(piece), { frame: LAST_FRAME, leadsIn });
    cell = { shape, color, layers: [...(under.layers ?? []), layer] };
    snakeCells.set(under, known.set(key, cell));
  }
  return cell;
}

function drawSnake(state: SnakeState, cells: Cell[]): void {
  const { board, length, heading, tailMove } = state;
  const isHurt = state.crashedInto !== null;
  const isMoving = tailMove !== undefined && !isHurt;
  const add = (
    at: Point,
    entry: Direction,
    exit: Direction,
    fromTail: number,
    look?: Cell,
  ): void => {
    const fromHead = Math.min(length - 1 - fromTail, FAR);
    const piece: Piece = {
      entry,
      exit,
      fromHead,
      fromTail: Math.min(fromTail, FAR),
      hasTailStayed: tailMove === "stayed" && fromTail < FAR,
      isHurt: isHurt && fromHead === 0,
    };
    const under = cells[cellNumber(board, at)] as Cell;
    cells[cellNumber(board, at)] = withPiece(under, piece, isMoving, look ?? under);
  };
  const exitOf = (at: Point): Direction => arrowDirection(markAt(board, at)) ?? heading;

  let at = state.tail;
  let entry = tailMove === undefined || tailMove === "stayed" ? exitOf(at) : tailMove;
  if (isMoving && tailMove !== "stayed")
    add(neighbor(board, at, OPPOSITE[entry]), entry, entry, -1);
  for (let fromTail = 0; fromTail < length - 1; fromTail++) {
    const exit = exitOf(at);
    add(at, entry, exit, fromTail, SEGMENTS[exit]);
    at = neighbor(board, at, exit);
    entry = exit;
  }
  const face: Cell = { shape: `face-${heading}`, color: isHurt ? "red" : "yellow" };
  add(at, entry, heading, length - 1, face);
}

export function view(state: SnakeState): Frame {
  const { board } = state;
  const cells: Cell[] = [];
  for (const [y, row] of board.rows.entries())
    for (let x = 0; x < row.length; x++) {
      const mark = row.charAt(x);
      cells.push(groundAt({ x, y }, arrowDirection(mark) ? FLOOR : mark));
    }
  drawSnake(state, cells);
  const { width, height } = board;
  const border = board.wraps ? "open" : "solid";
  const values = [
    { label: "Score", value: grouped(score(state)) },
    { label: "Length", value: grouped(state.length) },
    { label: "Speed", value: movesPerSecond(state).toFixed(1) },
  ];
  return {
    panels: [
      { kind: "grid", name: "board", column: 0, width, height, cells, border, backdrop: LAWN },
      { kind: "values", name: "figures", column: 1, title: "Snake", values },
    ],
  };
}
