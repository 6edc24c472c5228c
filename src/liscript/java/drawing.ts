// The emulated classes for drawing. Without a screen, drawing is checked and has no effect.

import { expectBoolean, expectInteger, expectString } from "../values/expect.ts";
import { Fault } from "../values/fault.ts";
import { allocate, BYTES } from "../values/meter.ts";
import { HostClass, type Method, OK, type Value } from "../values/values.ts";
import { expectObject, instanceOf, newObject } from "./reflection.ts";

/** Throws unless the argument is of the right kind. */
type Check = (value: Value | undefined) => unknown;

const int: Check = (value) => expectInteger(value, -(2 ** 31), 2 ** 31 - 1);
const object =
  (name: string): Check =>
  (value) =>
    expectObject(value, name);
const upTo =
  (min: number, max: number): Check =>
  (value) =>
    expectInteger(value, min, max);

function checked(checks: readonly Check[], args: readonly Value[]): Value[] {
  for (const [index, check] of checks.entries()) check(args[index]);
  return [...args];
}

/** A constructor that keeps its arguments as the fields. */
function keeping(...checks: Check[]): Record<string, Method<HostClass>> {
  return { [`new/${checks.length}`]: (type, args) => instanceOf(type, checked(checks, args)) };
}

const COMPONENT = upTo(0, 255);
const SIDE = upTo(1, 4096);
const IMAGE_TYPE = upTo(1, 13);
const BOX = [int, int, int, int];

export const COLOR = new HostClass({
  name: "java.awt.Color",
  isValue: true,
  statics: keeping(COMPONENT, COMPONENT, COMPONENT),
});

const DRAWING_CALLS: Readonly<Record<string, readonly Check[]>> = {
  setColor: [object(COLOR.name)],
  setBackground: [object(COLOR.name)],
  setFont: [object("java.awt.Font")],
  clearRect: BOX,
  drawLine: BOX,
  fillOval: BOX,
  drawOval: BOX,
  fill3DRect: [...BOX, expectBoolean],
  fillPolygon: [object("java.awt.Polygon")],
  drawPolygon: [object("java.awt.Polygon")],
  drawChars: [object("char[]"), ...BOX],
};

const GRAPHICS = new HostClass({
  name: "java.awt.Graphics2D",
  methods: Object.fromEntries(
    Object.entries(DRAWING_CALLS).map(([name, checks]) => [
      `${name}/${checks.length}`,
      (_self: Value, args: readonly Value[]): Value => {
        checked(checks, args);
        return OK;
      },
    ]),
  ),
});

const WINDOW_CLASSES = [
  ...["JFrame", "JLabel", "JPanel", "JComboBox", "ImageIcon"].map((name) => `javax.swing.${name}`),
  "ivana.liscript.gui.swing.GuiButton",
];

function needingScreen(name: string): HostClass {
  const refuse = (): never => {
    throw new Fault(`${name} needs a screen, and there is none here`);
  };
  return new HostClass({ name, statics: { "new/0": refuse, "new/1": refuse, "new/2": refuse } });
}

export const DRAWING_CLASSES = [
  COLOR,
  GRAPHICS,
  new HostClass({
    name: "java.awt.image.BufferedImage",
    statics: keeping(SIDE, SIDE, IMAGE_TYPE),
    methods: { "createGraphics/0": (self) => newObject(GRAPHICS.name, [self]) },
  }),
  new HostClass({
    name: "java.awt.Polygon",
    statics: keeping(),
    methods: {
      "addPoint/2": ({ fields }, args) => {
        allocate(2 * BYTES.word);
        fields.push(...checked([int, int], args));
        return OK;
      },
    },
  }),
  new HostClass({ name: "java.awt.Font", isValue: true, statics: keeping(expectString, int, int) }),
  new HostClass({ name: "java.awt.Dimension", isValue: true, statics: keeping(int, int) }),
  new HostClass({ name: "java.awt.FlowLayout", statics: keeping() }),
  new HostClass({ name: "java.awt.GridLayout", statics: { ...keeping(), ...keeping(int, int) } }),
  ...WINDOW_CLASSES.map(needingScreen),
];
