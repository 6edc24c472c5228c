// Pixels, and the few ways in which they are painted. Nothing here depends on a browser.

/** How much of each pixel something covers, from 0 to FULL. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8Array;
}

/** A frame has room for 255 colours, so an edge has only a few shades. */
export const FULL = 4;

/** Each pixel is tried at this many points across, and as many down. */
export const SAMPLES = 4;

/** `hits` has how many of each pixel's points are covered. */
export function maskOfHits(width: number, height: number, hits: Uint8Array): Mask {
  return {
    width,
    height,
    coverage: hits.map((count) => Math.round((count * FULL) / SAMPLES ** 2)),
  };
}

/** A square mask. The test is given a point's distances from the middle, in pixels. */
export function maskWhere(side: number, covers: (x: number, y: number) => boolean): Mask {
  const hits = new Uint8Array(side * side);
  const offsetOf = (sample: number): number => (sample + 0.5) / SAMPLES - side / 2;
  for (let row = 0; row < side * SAMPLES; row++) {
    for (let column = 0; column < side * SAMPLES; column++) {
      const pixel = Math.floor(row / SAMPLES) * side + Math.floor(column / SAMPLES);
      if (covers(offsetOf(column), offsetOf(row))) hits[pixel] = (hits[pixel] as number) + 1;
    }
  }
  return maskOfHits(side, side, hits);
}

/** Pixels side by side that are covered alike. */
interface Run {
  readonly y: number;
  readonly from: number;
  to: number;
  readonly covered: number;
}

const knownRuns = new WeakMap<Mask, readonly Run[]>();

/** Most of a mask is empty or full, and it is stamped thousands of times. */
function runsOf(mask: Mask): readonly Run[] {
  const known = knownRuns.get(mask);
  if (known) return known;
  const runs: Run[] = [];
  for (const [index, covered] of mask.coverage.entries()) {
    const [x, y, last] = [index % mask.width, Math.floor(index / mask.width), runs.at(-1)];
    if (last?.y === y && last.to === x && last.covered === covered) last.to++;
    else if (covered > 0) runs.push({ y, from: x, to: x + 1, covered });
  }
  knownRuns.set(mask, runs);
  return runs;
}

function blendChannel(below: number, above: number, share: number, shift: number): number {
  const from = (below >> shift) & 0xff;
  return Math.round(from + (((above >> shift) & 0xff) - from) * share) << shift;
}

/** Colours are 0xRRGGBB. `share` is that of the one above, from 0 to 1. */
function blend(below: number, above: number, share: number): number {
  return (
    blendChannel(below, above, share, 16) |
    blendChannel(below, above, share, 8) |
    blendChannel(below, above, share, 0)
  );
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In a picture, the pixel that shows what is below it. */
export const CLEAR = -1;

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** Places are whole pixels. What falls outside the picture, or outside `within`, is left out. */
export class Raster implements Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
  #clip: Box;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
    this.#clip = { x: 0, y: 0, width, height };
  }

  #visiblePart({ x, y, width, height }: Box): Box {
    const clip = this.#clip;
    const [left, top] = [Math.max(x, clip.x), Math.max(y, clip.y)];
    const right = Math.min(x + width, clip.x + clip.width);
    const bottom = Math.min(y + height, clip.y + clip.height);
    return { x: left, y: top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
  }

  within(box: Box, paint: () => void): void {
    const outer = this.#clip;
    this.#clip = this.#visiblePart(box);
    paint();
    this.#clip = outer;
  }

  fill(box: Box, color: number, opacity = 1): void {
    const { x, y, width, height } = this.#visiblePart(box);
    const { pixels } = this;
    for (let row = y; row < y + height; row++) {
      const start = row * this.width + x;
      if (opacity === 1) pixels.fill(color, start, start + width);
      else
        for (let at = start; at < start + width; at++)
          pixels[at] = blend(pixels[at] as number, color, opacity);
    }
  }

  stamp(mask: Mask, left: number, top: number, color: number, opacity = 1): void {
    const { x, y, width, height } = this.#clip;
    const { pixels } = this;
    for (const run of runsOf(mask)) {
      const row = top + run.y;
      if (row < y || row >= y + height) continue;
      const start = row * this.width + Math.max(left + run.from, x);
      const end = row * this.width + Math.min(left + run.to, x + width);
      const share = (run.covered / FULL) * opacity;
      for (let at = start; at < end; at++)
        pixels[at] = share === 1 ? color : blend(pixels[at] as number, color, share);
    }
  }

  draw(picture: Picture, left: number, top: number): void {
    const { x, y, width, height } = this.#visiblePart({
      x: left,
      y: top,
      width: picture.width,
      height: picture.height,
    });
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const color = picture.pixels[(row - top) * picture.width + column - left] as number;
        if (color !== CLEAR) this.pixels[row * this.width + column] = color;
      }
    }
  }
}
