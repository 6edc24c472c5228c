// Puts the painter's cells on a canvas.
import { type Grid, widthOf } from "./grid.ts";
import type { Bitmap, Look, Looks } from "./looks.ts";

const images = new WeakMap<Bitmap, HTMLCanvasElement>();

function imageOf(bitmap: Bitmap): HTMLCanvasElement {
  const known = images.get(bitmap);
  if (known) return known;
  const image = Object.assign(document.createElement("canvas"), {
    width: widthOf(bitmap),
    height: bitmap.length,
  });
  const context = image.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, row] of bitmap.entries()) {
    for (const [x, color] of row.entries()) {
      context.fillStyle = color || "transparent";
      context.fillRect(x, y, 1, 1);
    }
  }
  images.set(bitmap, image);
  return image;
}

/** Steps of this many degrees keep neighbouring characters far apart in hue. */
const GOLDEN_ANGLE = 137.5;

function drawLetter(context: CanvasRenderingContext2D, letter: string, size: number): void {
  context.fillStyle = `hsl(${(letter.codePointAt(0) ?? 0) * GOLDEN_ANGLE} 45% 36%)`;
  context.fillRect(0, 0, size, size);
  context.fillStyle = "#fff";
  context.font = `600 ${size * 0.65}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(letter, size / 2, size * 0.54, size);
}

/** In the square of that size at the origin. */
function drawLook(context: CanvasRenderingContext2D, look: Look, size: number): void {
  if ("letter" in look) drawLetter(context, look.letter, size);
  else if ("color" in look) {
    context.fillStyle = look.color;
    context.fillRect(0, 0, size, size);
  } else {
    for (const image of look.bitmaps.map(imageOf)) {
      const scale = size / Math.max(image.width, image.height);
      const [width, height] = [image.width * scale, image.height * scale];
      context.imageSmoothingEnabled = scale < 1;
      context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
    }
  }
}

export interface Drawn {
  readonly grid: Grid;
  readonly looks: Looks;
  /** A cell that shows nothing, unless it has a look. Any other without a look shows as a letter. */
  readonly blank: string;
  /** A cell's side, in the canvas's pixels. */
  readonly size: number;
}

/** Given what was drawn there `before`, it draws only the cells that differ. */
export function drawGrid(canvas: HTMLCanvasElement, drawn: Drawn, before?: Drawn): void {
  const { grid, looks, blank, size } = drawn;
  const [width, height] = [widthOf(grid) * size, grid.length * size];
  const isKept =
    before?.looks === looks &&
    before.size === size &&
    canvas.width === width &&
    canvas.height === height;
  if (!isKept) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (const [y, row] of grid.entries()) {
    for (const [x, cell] of row.entries()) {
      if (isKept && before.grid[y]?.[x] === cell) continue;
      context.setTransform(1, 0, 0, 1, x * size, y * size);
      context.clearRect(0, 0, size, size);
      const look = looks.get(cell) ?? (cell === blank ? undefined : { letter: cell });
      if (look) drawLook(context, look, size);
    }
  }
}

/** One look alone, on a canvas of that many CSS pixels each way. */
export function drawSwatch(canvas: HTMLCanvasElement, look: Look, side: number): void {
  const size = Math.round(side * devicePixelRatio);
  Object.assign(canvas, { width: size, height: size });
  drawLook(canvas.getContext("2d") as CanvasRenderingContext2D, look, size);
}
