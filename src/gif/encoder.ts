// Pictures in, a GIF out. Each frame holds only the pixels that have changed, with a palette of its own.
import { GifWriter } from "omggif";
import { type Box, CLEAR, type Picture } from "./raster.ts";

/** One more place in the palette is for the pixels that stay as they were. */
const MOST_COLORS = 255;
const UNCHANGED = 0;
/** A frame's picture stays under the next. */
const KEEP_FRAME = 1;
const FOR_EVER = 0;
/** The format counts a frame's hundredths of a second in 16 bits. */
const LONGEST_DELAY = 0xffff;
/** A pixel takes at most a 12-bit code, and the headers and a palette less than this. */
const BYTES_PER_PIXEL = 2;
const BYTES_AROUND_FRAME = 2048;

interface Patch extends Box {
  readonly indices: Uint8Array;
  readonly palette: number[];
  delay: number;
}

function changedBox({ width, height, pixels }: Picture, before: Int32Array): Box | undefined {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const start = y * width;
    let [first, last] = [0, width - 1];
    while (first < width && pixels[start + first] === before[start + first]) first++;
    if (first === width) continue;
    while (last > right && pixels[start + last] === before[start + last]) last--;
    [left, right, top, bottom] = [
      Math.min(left, first),
      Math.max(right, last),
      Math.min(top, y),
      y,
    ];
  }
  return bottom < 0
    ? undefined
    : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function nearestIn(colors: readonly number[], color: number): number {
  const apart = (other: number, shift: number): number =>
    ((color >> shift) & 0xff) - ((other >> shift) & 0xff);
  const distances = colors.map(
    (other) => apart(other, 16) ** 2 + apart(other, 8) ** 2 + apart(other, 0) ** 2,
  );
  return distances.indexOf(Math.min(...distances));
}

/** Where there are too many, the commonest of each group of like colours come first, so that no hue is lost. */
function chosenColors(counts: ReadonlyMap<number, number>): number[] {
  const byUse = [...counts].sort(([, left], [, right]) => right - left).map(([color]) => color);
  if (byUse.length <= MOST_COLORS) return byUse;
  const leadersBy = (mask: number): number[] => {
    const leaders = new Map<number, number>();
    for (const color of byUse) if (!leaders.has(color & mask)) leaders.set(color & mask, color);
    return [...leaders.values()];
  };
  const leaders = [0xf0f0f0, 0xe0e0e0, 0xc0e0c0]
    .map(leadersBy)
    .find(({ length }) => length <= MOST_COLORS);
  return [...new Set([...(leaders ?? []), ...byUse])].slice(0, MOST_COLORS);
}

/** Calls `visit` for each run of changed pixels of one colour, with its place in the box. */
function forEachRun(
  { width, pixels }: Picture,
  before: Int32Array,
  box: Box,
  visit: (color: number, start: number, end: number) => void,
): void {
  for (let y = 0; y < box.height; y++) {
    const rowStart = (box.y + y) * width + box.x;
    const [rowEnd, shift] = [rowStart + box.width, y * box.width - rowStart];
    for (let at = rowStart; at < rowEnd; at++) {
      const color = pixels[at] as number;
      if (color === before[at]) continue;
      const start = at;
      while (at + 1 < rowEnd && pixels[at + 1] === color && before[at + 1] !== color) at++;
      visit(color, start + shift, at + 1 + shift);
    }
  }
}

function patchOf(picture: Picture, before: Int32Array, box: Box, delay: number): Patch {
  const runs: [color: number, start: number, end: number][] = [];
  const counts = new Map<number, number>();
  forEachRun(picture, before, box, (color, start, end) => {
    runs.push([color, start, end]);
    counts.set(color, (counts.get(color) ?? 0) + end - start);
  });
  const colors = chosenColors(counts);
  const places = new Map(colors.map((color, index) => [color, index + 1]));
  const indices = new Uint8Array(box.width * box.height).fill(UNCHANGED);
  for (const [color, start, end] of runs) {
    const place = places.get(color) ?? nearestIn(colors, color) + 1;
    places.set(color, place);
    indices.fill(place, start, end);
  }
  const length = 2 ** Math.ceil(Math.log2(colors.length + 1));
  return {
    ...box,
    indices,
    palette: Array.from({ length }, (_, index) => colors[index - 1] ?? 0),
    delay,
  };
}

export class Encoder {
  /** What has been written so far. */
  byteCount = 0;
  frameCount = 0;
  readonly #shown: Int32Array;
  readonly #buffer: Uint8Array;
  readonly #writer: GifWriter;
  readonly #chunks: Uint8Array[] = [];
  /** Its delay is not known until something changes. */
  #waiting: Patch | undefined;

  constructor(width: number, height: number) {
    this.#shown = new Int32Array(width * height).fill(CLEAR);
    this.#buffer = new Uint8Array(width * height * BYTES_PER_PIXEL + BYTES_AROUND_FRAME);
    this.#writer = new GifWriter(this.#buffer, width, height, { loop: FOR_EVER });
  }

  /** Delays are in hundredths of a second. */
  add(picture: Picture, delay: number): void {
    const box = changedBox(picture, this.#shown);
    if (!box) {
      this.hold(delay);
      return;
    }
    this.#writeWaiting();
    this.#waiting = patchOf(picture, this.#shown, box, delay);
    this.#shown.set(picture.pixels);
  }

  /** Shows the last picture for longer. */
  hold(delay: number): void {
    if (this.#waiting) this.#waiting.delay = Math.min(this.#waiting.delay + delay, LONGEST_DELAY);
  }

  #takeWritten(length: number): void {
    this.#chunks.push(this.#buffer.slice(0, length));
    this.byteCount += length;
    this.#writer.setOutputBufferPosition(0);
  }

  #writeWaiting(): void {
    if (!this.#waiting) return;
    const { x, y, width, height, indices, palette, delay } = this.#waiting;
    const options = { palette, delay, disposal: KEEP_FRAME, transparent: UNCHANGED };
    // It only indexes the array, whatever its declaration says.
    this.#takeWritten(
      this.#writer.addFrame(x, y, width, height, indices as unknown as number[], options),
    );
    this.frameCount++;
    this.#waiting = undefined;
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#writeWaiting();
    this.#takeWritten(this.#writer.end());
    const bytes = new Uint8Array(this.byteCount);
    let offset = 0;
    for (const chunk of this.#chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  }
}
