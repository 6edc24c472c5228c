// The characters of a TrueType font as masks.
import type { Font } from "fontkit";
import { type Mask, maskOfHits, SAMPLES } from "./raster.ts";

export interface Glyph {
  readonly mask: Mask;
  /** From the pen, which is on the baseline, to the mask's top left corner. */
  readonly left: number;
  readonly top: number;
  readonly advance: number;
}

/** Draws one grapheme at a size in pixels. Undefined if it has no way to. */
export type Typeface = (grapheme: string, size: number) => Glyph | undefined;

type Point = readonly [x: number, y: number];
type Edge = readonly [from: Point, to: Point];

const EDGES_IN_CURVE = 8;
/** Joiners, variation selectors and the like have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The point at that share of a Bézier curve of any degree. */
function along(points: readonly Point[], share: number): Point {
  if (points.length === 1) return points[0] as Point;
  const between = points.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = points[index] as Point;
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return along(between, share);
}

function edgesOf(
  commands: readonly { command: string; args: readonly number[] }[],
  place: (point: Point) => Point,
): Edge[] {
  const edges: Edge[] = [];
  let start: Point = [0, 0];
  let pen = start;
  for (const { command, args } of commands) {
    const given = Array.from({ length: args.length / 2 }, (_, index) =>
      place([args[2 * index] as number, args[2 * index + 1] as number]),
    );
    if (command === "moveTo") {
      start = pen = given[0] as Point;
      continue;
    }
    const curve = [pen, ...(command === "closePath" ? [start] : given)];
    const steps = curve.length > 2 ? EDGES_IN_CURVE : 1;
    for (let step = 1; step <= steps; step++) {
      const next = along(curve, step / steps);
      edges.push([pen, next]);
      pen = next;
    }
  }
  return edges;
}

/** By the non-zero winding rule, as TrueType has it. */
function filled(edges: readonly Edge[]): Omit<Glyph, "advance"> {
  const [xs, ys] = [edges.map(([[x]]) => x), edges.map(([[, y]]) => y)];
  const [left, top] = [Math.floor(Math.min(0, ...xs)), Math.floor(Math.min(0, ...ys))];
  const [width, height] = [
    Math.ceil(Math.max(0, ...xs)) - left,
    Math.ceil(Math.max(0, ...ys)) - top,
  ];
  const hits = new Uint8Array(width * height);
  for (let row = 0; row < height * SAMPLES; row++) {
    const y = top + (row + 0.5) / SAMPLES;
    const crossings = edges
      .filter(([from, to]) => from[1] <= y !== to[1] <= y)
      .map(([[x0, y0], [x1, y1]]) => ({
        x: x0 + ((y - y0) * (x1 - x0)) / (y1 - y0),
        turn: Math.sign(y1 - y0),
      }));
    for (let column = 0; column < width * SAMPLES; column++) {
      const x = left + (column + 0.5) / SAMPLES;
      const winding = crossings.reduce(
        (sum, crossing) => sum + (crossing.x < x ? crossing.turn : 0),
        0,
      );
      const pixel = Math.floor(row / SAMPLES) * width + Math.floor(column / SAMPLES);
      if (winding !== 0) hits[pixel] = (hits[pixel] as number) + 1;
    }
  }
  return { mask: maskOfHits(width, height, hits), left, top };
}

export function typefaceOf(font: Font): Typeface {
  return (grapheme, size) => {
    const codes = Array.from(
      grapheme.replace(INVISIBLE, "").normalize(),
      (each) => each.codePointAt(0) as number,
    );
    if (!codes.every((code) => font.hasGlyphForCodePoint(code))) return undefined;
    const scale = size / font.unitsPerEm;
    const edges: Edge[] = [];
    let advance = 0;
    for (const code of codes) {
      const { path, advanceWidth } = font.glyphForCodePoint(code);
      edges.push(...edgesOf(path.commands, ([x, y]) => [advance + x * scale, -y * scale]));
      advance += advanceWidth * scale;
    }
    return { ...filled(edges), advance };
  };
}
