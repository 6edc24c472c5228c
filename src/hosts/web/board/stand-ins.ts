// A grid in words, for screen readers.
import { type Cell, isFaint, type Shape } from "../../../kernel/frame.ts";
import { cellName } from "../../../kernel/typed-moves.ts";
import type { Board } from "./paint-grid.ts";

/** Nobody could follow a larger board by ear. */
const MOST_CELLS = 1200;

const SHAPE_NAMES: Partial<Record<Shape, string>> = { floor: "dot", block: "square" };

function describeCell(cell: Cell): string {
  const { shape, color, text } = cell;
  if (text?.trim()) return text;
  if (shape === "none" || isFaint(cell)) return "empty";
  const name = SHAPE_NAMES[shape] ?? shape.replace("-", " looking ");
  return color === "plain" || shape === "wall" ? name : `${color} ${name}`;
}

/** A line for each row. */
export function describeRows({ width, height, cells }: Board): string {
  if (cells.length > MOST_CELLS) return "";
  const row = (y: number): string =>
    cells
      .slice(y * width, (y + 1) * width)
      .map(describeCell)
      .join(", ");
  return Array.from({ length: height }, (_, y) => `Row ${y + 1}: ${row(y)}.`).join("\n");
}

/** Such as "b3: red disc". */
export function describeCursor({ width, cells, cursor = -1 }: Board): string {
  const cell = cells[cursor];
  const at = { x: cursor % width, y: Math.floor(cursor / width) };
  return cell ? `${cellName(at)}: ${describeCell(cell)}` : "";
}
