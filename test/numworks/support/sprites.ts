// Compares the pixels on the calculator's screen with the sprites in the engine's frame.
import { screenColour } from "../../../src/hosts/numworks/format.ts";

const PAPER = 0x14171f;

const transposed = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]));
const mirrored = (rows) => rows.map((row) => row.toReversed());

const TURNS = {
  right: (rows) => rows,
  left: mirrored,
  down: (rows) => mirrored(transposed(rows)),
  up: (rows) => transposed(mirrored(rows)),
};

/** The cell's rows of pixels, with undefined where the sprite leaves them be. */
function rowsOf({ sprite, frame, facing = "right" }, size, beat) {
  const { width, height, colors, frames } = sprite;
  const scale = Math.floor(size / Math.max(width, height));
  const pixels = frames[frame ?? beat % frames.length];
  const sourceOf = (at, length) => Math.floor((at - ((size - length * scale) >> 1)) / scale);
  const pixelAt = (x, y) =>
    x >= 0 && x < width ? colors[Number.parseInt(pixels[y * width + x], 36)] : undefined;
  const side = Array.from({ length: size }, (_, at) => at);
  return TURNS[facing](
    side.map((y) => side.map((x) => pixelAt(sourceOf(x, width), sourceOf(y, height)))),
  );
}

/**
 * The indices of the board's cells that do not look as they should. Those with a shape are passed
 * over. A text must show in its colour, with the sprites all around it.
 */
export function wrongCells(screen, { width, cells, backdrop = PAPER }, beat) {
  return cells.flatMap((cell, index) => {
    const layers = cell.layers ?? (cell.shape === "none" && !cell.text ? [] : [cell]);
    if (layers.some(({ sprite, shape }) => !sprite && shape !== "none")) return [];
    const seen = screen.pixelsOfCell(width, index);
    const sprites = layers.flatMap((layer) =>
      layer.sprite ? [rowsOf(layer, seen.length, beat)] : [],
    );
    const colourAt = (x, y) => sprites.findLast((rows) => rows[y][x] !== undefined)?.[y][x];
    const others = seen.flatMap((row, y) =>
      row.filter((pixel, x) => pixel !== screenColour(colourAt(x, y) ?? backdrop)),
    );
    const top = layers.at(-1);
    const inks = top?.text && !top.sprite ? [screenColour(top.rgb)] : [];
    return String([...new Set(others)]) === String(inks) ? [] : [index];
  });
}
