// BufferedImage and its graphics object, with real pixels.
import {
  allocate,
  expectBoolean,
  expectInteger,
  expectObject,
  expectString,
  Fault,
  instanceOf,
  type Method,
  spend,
} from "../../../../liscript/extending.ts";
import { HostClass, HostObject, OK, type Value } from "../../../../liscript/values.ts";
import { cssFont, DEFAULT_FONT, drawText } from "./lettering.ts";
import { type Box, type Point, Raster, type Rgb } from "./raster.ts";

const LONGEST_SIDE = 4096;
const IMAGE_TYPES = 13;
const BYTES_PER_PIXEL = 4;
/** One drawing call cannot be interrupted, so it must stay short. */
const MOST_POINTS = 5000;
const MOST_CHARACTERS = 5000;
/** Drawing costs fuel by its size, so that a time slice ends on time. */
const PIXELS_PER_FUEL = 100;
const FUEL_PER_TEXT = 2000;
const SHADE = 0.7;

let imagesMade = 0;

export class BufferedImage extends HostObject {
  readonly id = ++imagesMade;
  readonly raster: Raster;
  /** Counts the drawing calls. */
  version = 0;

  constructor(type: HostClass, width: number, height: number) {
    super(type);
    this.outsideBytes = width * height * BYTES_PER_PIXEL;
    allocate(this.outsideBytes);
    spend((width * height) / PIXELS_PER_FUEL);
    this.raster = new Raster(width, height);
  }
}

interface Pen {
  color: Rgb;
  background: Rgb;
  font: string;
}

const pens = new WeakMap<HostObject, Pen>();

export function expectInt(value: Value | undefined): number {
  return expectInteger(value, -(2 ** 31), 2 ** 31 - 1);
}

export function expectColor(value: Value | undefined): Rgb {
  const [red, green, blue] = expectObject(value, "java.awt.Color").fields;
  return [red as number, green as number, blue as number];
}

function boxOf([x, y, width, height]: readonly Value[]): Box {
  return [expectInt(x), expectInt(y), expectInt(width), expectInt(height)];
}

function pointsOf(polygon: Value | undefined): Point[] {
  const { fields } = expectObject(polygon, "java.awt.Polygon");
  if (fields.length > 2 * MOST_POINTS)
    throw new Fault(`a polygon that is drawn has at most ${MOST_POINTS} points`);
  return Array.from({ length: fields.length / 2 }, (_, index) => [
    fields[2 * index] as number,
    fields[2 * index + 1] as number,
  ]);
}

function fillBevelled(
  raster: Raster,
  [x, y, width, height]: Box,
  color: Rgb,
  isRaised: boolean,
): void {
  const scaled = (factor: number): Rgb => {
    const scale = (part: number): number => Math.min(Math.floor(part * factor), 255);
    return [scale(color[0]), scale(color[1]), scale(color[2])];
  };
  const [light, dark] = [scaled(1 / SHADE), scaled(SHADE)];
  raster.using(isRaised ? color : dark).fillBox([x + 1, y + 1, width - 2, height - 2]);
  raster.using(isRaised ? light : dark).fillBox([x, y, 1, height]);
  raster.fillBox([x + 1, y, width - 2, 1]);
  raster.using(isRaised ? dark : light).fillBox([x + 1, y + height - 1, width - 1, 1]);
  raster.fillBox([x + width - 1, y, 1, height - 1]);
}

function setting(change: (pen: Pen, value: Value | undefined) => void): Method<HostObject> {
  return (self, [value]) => {
    change(pens.get(self) as Pen, value);
    return OK;
  };
}

type Draw = (raster: Raster, args: readonly Value[], pen: Pen) => void;

function drawing(draw: Draw): Method<HostObject> {
  return (self, args) => {
    const image = self.fields[0] as BufferedImage;
    const pen = pens.get(self) as Pen;
    draw(image.raster.using(pen.color), args, pen);
    image.version++;
    spend((image.raster.width * image.raster.height) / PIXELS_PER_FUEL);
    return OK;
  };
}

const drawChars: Draw = (raster, [chars, from, count, x, y], { font }) => {
  const text = expectString(expectObject(chars, "char[]").fields[0]);
  const start = expectInteger(from, 0, text.length);
  const length = Math.min(expectInteger(count, 0, text.length - start), MOST_CHARACTERS);
  const baseline: Point = [expectInt(x), expectInt(y)];
  spend(FUEL_PER_TEXT + drawText(raster, text.slice(start, start + length), font, baseline));
};

function polygonDrawing(method: "fillPolygon" | "outlinePolygon"): Method<HostObject> {
  return drawing((raster, [polygon]) => {
    const points = pointsOf(polygon);
    spend(points.length * (raster.width + raster.height));
    raster[method](points);
  });
}

const GRAPHICS = new HostClass({
  name: "java.awt.Graphics2D",
  methods: {
    "setColor/1": setting((pen, color) => {
      pen.color = expectColor(color);
    }),
    "setBackground/1": setting((pen, color) => {
      pen.background = expectColor(color);
    }),
    "setFont/1": setting((pen, font) => {
      pen.font = cssFont(expectObject(font, "java.awt.Font"));
    }),
    "clearRect/4": drawing((raster, args, pen) =>
      raster.using(pen.background).fillBox(boxOf(args)),
    ),
    "drawLine/4": drawing((raster, [x1, y1, x2, y2]) =>
      raster.line([expectInt(x1), expectInt(y1)], [expectInt(x2), expectInt(y2)]),
    ),
    "fillOval/4": drawing((raster, args) => raster.fillOval(boxOf(args))),
    "drawOval/4": drawing((raster, args) => raster.outlineOval(boxOf(args))),
    "fill3DRect/5": drawing((raster, args, { color }) =>
      fillBevelled(raster, boxOf(args), color, expectBoolean(args[4])),
    ),
    "fillPolygon/1": polygonDrawing("fillPolygon"),
    "drawPolygon/1": polygonDrawing("outlinePolygon"),
    "drawChars/5": drawing(drawChars),
  },
});

export const IMAGE = new HostClass({
  name: "java.awt.image.BufferedImage",
  statics: {
    "new/3": (type, [width, height, imageType]) => {
      const side = (value: Value | undefined): number => expectInteger(value, 1, LONGEST_SIDE);
      expectInteger(imageType, 1, IMAGE_TYPES);
      return new BufferedImage(type, side(width), side(height));
    },
  },
  methods: {
    "createGraphics/0": (self) => {
      const graphics = instanceOf(GRAPHICS, [self]);
      pens.set(graphics, { color: [255, 255, 255], background: [0, 0, 0], font: DEFAULT_FONT });
      return graphics;
    },
  },
});

export const IMAGE_CLASSES = [IMAGE, GRAPHICS];
