import { grouped } from "../../common/text.ts";
import type { Cell, Frame } from "../../kernel/frame.ts";
import { ARROWS, cellNumber, FLOOR, FRUIT, WALL } from "./board.ts";
import { movesPerSecond, type SnakeState, score } from "./rules.ts";

const NOTHING: Cell = { shape: "none", color: "plain" };

// Neighbouring coils run in opposite directions, so two shades keep them apart.
const LIT: Cell = { shape: "block", color: "lime" };
const SHADED: Cell = { shape: "block", color: "green" };

const CELLS: Readonly<Record<string, Cell>> = {
  [FLOOR]: { shape: "floor", color: "gray" },
  [WALL]: { shape: "wall", color: "gray" },
  [FRUIT]: { shape: "disc", color: "red" },
  [ARROWS.right]: LIT,
  [ARROWS.up]: LIT,
  [ARROWS.left]: SHADED,
  [ARROWS.down]: SHADED,
};

export function view(state: SnakeState): Frame {
  const { board } = state;
  const cells = Array.from(board.rows.join(""), (mark) => CELLS[mark] ?? NOTHING);
  cells[cellNumber(board, state.head)] = {
    shape: `face-${state.heading}`,
    color: state.crashedInto ? "red" : "yellow",
  };
  const { width, height } = board;
  const border = board.wraps ? "open" : "solid";
  const values = [
    { label: "Score", value: grouped(score(state)) },
    { label: "Length", value: grouped(state.length) },
    { label: "Speed", value: movesPerSecond(state).toFixed(1) },
  ];
  return {
    panels: [
      { kind: "grid", name: "board", column: 0, width, height, cells, border },
      { kind: "values", name: "figures", column: 1, title: "Snake", values },
    ],
  };
}
