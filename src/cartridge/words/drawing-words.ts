// The words that make drawings. Each checks its arguments, so that an error points at its line.

import { alternatives } from "../../common/text.ts";
import { COLORS, type Shape } from "../../kernel/frame.ts";
import {
  expectInteger,
  Fault,
  instanceOf,
  spendOnItems,
  WrongValue,
} from "../../liscript/extending.ts";
import { nameMeantBy } from "../../liscript/tooling.ts";
import {
  HostClass,
  isList,
  type List,
  listOf,
  Pair,
  sketch,
  Text,
  type Value,
} from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { expectSpot, isSpot } from "../spots.ts";
import { type Stage, type Word, withText } from "./word.ts";

const kindNamed = (name: string): HostClass => new HostClass({ name, isValue: true });

/** The kinds whose fields are a colour and a list of spots. */
export const SHAPE_KINDS: ReadonlyMap<HostClass, Shape> = new Map([
  [kindNamed("squares"), "block"],
  [kindNamed("discs"), "disc"],
  [kindNamed("outlines"), "outline"],
  [kindNamed("walls"), "wall"],
  [kindNamed("dots"), "floor"],
]);
export const LETTERS = kindNamed("letters");
export const LABEL = kindNamed("label");
export const CAPTION = kindNamed("caption");
export const INSET = kindNamed("inset");
export const DRAWING_KINDS: ReadonlySet<HostClass> = new Set([
  ...SHAPE_KINDS.keys(),
  LETTERS,
  LABEL,
  CAPTION,
  INSET,
]);

function expectColor(value: Value = null): string {
  const name = value instanceof Text ? value.value : value;
  const color = COLORS.find((known) => known === name);
  if (color) return color;
  const meant = typeof name === "string" && nameMeantBy(name, COLORS);
  const advice = meant ? `did you mean ${meant}?` : `choose ${alternatives(COLORS)}`;
  throw new Fault(`${sketch(value)} is not a colour; ${advice}`);
}

function expectSpots(value: Value = null): List {
  if (!isList(value)) return new Pair(expectSpot(value), null);
  let count = 0;
  for (let cell = value; cell !== null; cell = cell.cdr, count++) {
    if (!isSpot(cell.car)) throw new WrongValue("a list of nothing but spots", value);
  }
  spendOnItems(count);
  return value;
}

function drawing(kind: HostClass, fields: Value[], { call }: Stage): Value {
  call.drawingsMade++;
  return instanceOf(kind, fields);
}

export const DRAWING_WORDS: readonly Word[] = [
  ...Array.from(
    SHAPE_KINDS.keys(),
    (kind): Word => ({
      usage: `(${kind.name} colour spots)`,
      summary: `Draws ${kind.name} on one spot or on a list of them.`,
      run: ([color, spots], stage) =>
        drawing(kind, [expectColor(color), expectSpots(spots)], stage),
    }),
  ),
  {
    usage: "(letters colour spot part ...)",
    summary: "Writes on the board, one character a cell, from the spot to the right.",
    run([color, spot, ...parts], stage) {
      const start = [expectColor(color), expectSpot(spot)];
      return withText(parts, LIMITS.sentenceLength, (text) =>
        drawing(LETTERS, [...start, text], stage),
      );
    },
  },
  {
    usage: "(label name value)",
    summary: "Shows a value beside the board.",
    run: ([name = null, value = null], stage) => drawing(LABEL, [name, value], stage),
  },
  {
    usage: "(caption part ...)",
    summary: "Shows a sentence under the board.",
    run: (parts, stage) =>
      withText(parts, LIMITS.sentenceLength, (text) => drawing(CAPTION, [text], stage)),
  },
  {
    usage: "(inset name width height drawing ...)",
    summary: "A small board of its own beside the main one, as for the next piece.",
    run([name = null, width, height, ...drawings], stage) {
      const size = [width, height].map((side) => expectInteger(side, 1, LIMITS.side));
      return drawing(INSET, [name, ...size, listOf(drawings)], stage);
    },
  },
];
