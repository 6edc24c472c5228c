// The outlines that a puzzle can have.
import { EMPTY_MARK, type Legend, readSketch } from "../../common/sketch.ts";
import { LIMITS } from "../limits.ts";

/** Rows of cells, true where a letter goes. */
export type Mask = readonly (readonly boolean[])[];

/** `x` runs from -1 at the left to 1 at the right, and `y` from -1 at the bottom to 1 at the top. */
type Outline = (x: number, y: number) => boolean;

function star(x: number, y: number): boolean {
  // A five-pointed star is lower than it is wide, and its middle lies below the box's.
  const [across, up] = [x * 0.88, y * 0.84 + 0.09];
  const sidesPassed = [0, 1, 2, 3, 4].filter((side) => {
    const angle = (side * 2 * Math.PI) / 5;
    return across * Math.sin(angle) + up * Math.cos(angle) > 0.36;
  });
  return sidesPassed.length < 2;
}

function heart(x: number, y: number): boolean {
  const isInLobe = Math.hypot(Math.abs(x) - 0.49, y - 0.46) <= 0.55;
  return isInLobe || (y < 0.3 && Math.abs(x) <= (y + 1.04) * 0.85);
}

const OUTLINES = {
  rectangle: () => true,
  circle: (x, y) => Math.hypot(x, y) <= 1.01,
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.01,
  heart,
  star,
  triangle: (x, y) => Math.abs(x) <= (1.1 - y) / 2,
} satisfies Record<string, Outline>;

export type ShapeName = keyof typeof OUTLINES;

export const SHAPE_NAMES = Object.keys(OUTLINES) as ShapeName[];

/** Without the empty rows and columns round it. */
function trimmed(mask: Mask): Mask {
  const rows = mask.slice(
    mask.findIndex((row) => row.includes(true)),
    mask.findLastIndex((row) => row.includes(true)) + 1,
  );
  const drawn = rows.filter((row) => row.includes(true));
  const left = Math.min(...drawn.map((row) => row.indexOf(true)));
  const right = Math.max(...drawn.map((row) => row.lastIndexOf(true)));
  return rows.map((row) => row.slice(left, right + 1));
}

export function shapeMask(shape: ShapeName, width: number, height: number): Mask {
  const middleOf = (index: number, count: number): number => (2 * index + 1) / count - 1;
  return trimmed(
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) =>
        OUTLINES[shape](middleOf(col, width), -middleOf(row, height)),
      ),
    ),
  );
}

const LEGEND: Legend = {
  marks: { "#": "#xo*1@█■●", [EMPTY_MARK]: "._-0·" },
  advice: "Draw the cells that hold letters as #, and the others as dots or spaces.",
  minWidth: 1,
  maxWidth: LIMITS.madeSide,
  maxHeight: LIMITS.madeSide,
};

/** Reads a shape that someone has drawn. Throws a UserError that names the line. */
export function readMask(source: string): Mask {
  return trimmed(readSketch(source, LEGEND).map((row) => Array.from(row, (mark) => mark === "#")));
}

/** The most cells in a straight line, in any of these steps. */
export function longestLine(mask: Mask, steps: readonly (readonly [number, number])[]): number {
  let longest = 0;
  for (const [down, right] of steps) {
    for (const [row, cells] of mask.entries()) {
      for (const col of cells.keys()) {
        if (mask[row - down]?.[col - right]) continue;
        let length = 0;
        while (mask[row + down * length]?.[col + right * length]) length++;
        longest = Math.max(longest, length);
      }
    }
  }
  return longest;
}
