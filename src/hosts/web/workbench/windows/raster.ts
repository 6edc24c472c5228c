// An image's pixels. A canvas would smooth the edges, which Java does not: programs erase a shape by
// drawing it again in the background's colour, and smoothed edges would leave a trail.

export type Rgb = readonly [red: number, green: number, blue: number];
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Point = readonly [x: number, y: number];

const HALF_OPAQUE = 112;

/** As a little-endian word of RGBA bytes. */
function packed([red, green, blue]: Rgb): number {
  return (0xff << 24) | (blue << 16) | (green << 8) | red;
}

function edgesOf(points: readonly Point[]): [Point, Point][] {
  return points.map((point, index) => [point, points[(index + 1) % points.length] as Point]);
}

/** The first column of the oval in that row, and the one after its last. */
function ovalSpan([x, y, width, height]: Box, row: number): Point {
  const fromMiddle = (2 * (row + 0.5 - y)) / height - 1;
  const half = (width / 2) * Math.sqrt(Math.max(1 - fromMiddle ** 2, 0));
  const inset = Math.round(width / 2 - half);
  return [x + inset, x + width - inset];
}

export class Raster {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Int32Array<ArrayBuffer>;
  #ink = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#pixels = new Int32Array(width * height).fill(packed([0, 0, 0]));
  }

  copy(): ImageData {
    return new ImageData(new Uint8ClampedArray(this.#pixels.slice().buffer), this.width);
  }

  /** Sets the colour of what is drawn next. */
  using(color: Rgb): this {
    this.#ink = packed(color);
    return this;
  }

  #span(row: number, from: number, to: number): void {
    if (row < 0 || row >= this.height || to <= 0) return;
    const start = row * this.width;
    this.#pixels.fill(this.#ink, start + Math.max(from, 0), start + Math.min(to, this.width));
  }

  #eachRow(top: number, bottom: number, paint: (row: number) => void): void {
    for (let row = Math.max(top, 0); row < Math.min(bottom, this.height); row++) paint(row);
  }

  fillBox([x, y, width, height]: Box): void {
    this.#eachRow(y, y + height, (row) => this.#span(row, x, x + width));
  }

  line([x1, y1]: Point, [x2, y2]: Point): void {
    if (Math.abs(y2 - y1) > Math.abs(x2 - x1)) {
      this.#eachRow(Math.min(y1, y2), Math.max(y1, y2) + 1, (row) => {
        const x = Math.round(x1 + ((row - y1) * (x2 - x1)) / (y2 - y1));
        this.#span(row, x, x + 1);
      });
      return;
    }
    const slope = x1 === x2 ? 0 : (y2 - y1) / (x2 - x1);
    const last = Math.min(Math.max(x1, x2), this.width - 1);
    for (let x = Math.max(Math.min(x1, x2), 0); x <= last; x++)
      this.#span(Math.round(y1 + (x - x1) * slope), x, x + 1);
  }

  fillOval(box: Box): void {
    const [, y, width, height] = box;
    if (width > 0) this.#eachRow(y, y + height, (row) => this.#span(row, ...ovalSpan(box, row)));
  }

  /** As in Java, an outline is one pixel wider and higher than its box. */
  outlineOval([x, y, width, height]: Box): void {
    if (width < 0) return;
    const box: Box = [x, y, width + 1, height + 1];
    this.#eachRow(y, y + height + 1, (row) => {
      const [from, to] = ovalSpan(box, row);
      // Each end reaches to where the shorter neighbouring row begins, so that there is no gap.
      const inner = Math.max(ovalSpan(box, row - 1)[0], ovalSpan(box, row + 1)[0]);
      const thickness = Math.max(inner - from, 1);
      this.#span(row, from, from + thickness);
      this.#span(row, to - thickness, to);
    });
  }

  outlinePolygon(points: readonly Point[]): void {
    for (const [from, to] of edgesOf(points)) this.line(from, to);
  }

  /** By the even-odd rule. */
  fillPolygon(points: readonly Point[]): void {
    const edges = edgesOf(points);
    const rows = points.map(([, y]) => y);
    this.#eachRow(Math.min(...rows), Math.max(...rows), (row) => {
      const crossings = edges
        .filter(([from, to]) => from[1] <= row !== to[1] <= row)
        .map(([[x1, y1], [x2, y2]]) => Math.round(x1 + ((row + 0.5 - y1) * (x2 - x1)) / (y2 - y1)))
        .sort((left, right) => left - right);
      for (let index = 0; index < crossings.length; index += 2)
        this.#span(row, crossings[index] as number, crossings[index + 1] as number);
    });
  }

  /** Paints where the stencil is opaque, with its corner at that point. */
  stencil({ data, width, height }: ImageData, [left, top]: Point): void {
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        if ((data[4 * (y * width + x) + 3] as number) >= HALF_OPAQUE)
          this.#span(top + y, left + x, left + x + 1);
  }
}
