// What `view` gave, sorted and checked. It is read after every step, and painted only when it is shown.

import {
  HostObject,
  itemsOf,
  type List,
  OK,
  Pair,
  sketch,
  Text,
  type Value,
} from "../liscript/values.ts";
import { BadResult } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import type { Board } from "./spots.ts";
import {
  BACKDROP,
  BANNER,
  CAPTION,
  CELL_TEXT,
  DRAW,
  INSET,
  LABEL,
  LETTERS,
  NAMED,
  SHAPE_KINDS,
  WRITE,
} from "./words/drawing-words.ts";
import { layerOf } from "./words/sprite-words.ts";

/** A drawing that goes into cells. */
export interface Mark {
  readonly drawing: HostObject;
  readonly name: string | undefined;
}

export interface Canvas extends Board {
  /** In edition 1 a later mark replaces what is in its cell. Since then it lies on top of it. */
  readonly isLayered: boolean;
  readonly marks: Mark[];
  /** From `write` and `banner`. */
  readonly texts: HostObject[];
  backdrop?: number;
}

export interface Picture {
  readonly board: Canvas;
  readonly labels: { readonly label: string; readonly value: string }[];
  readonly insets: (Canvas & { readonly title: string })[];
  caption: string;
}

function blankCanvas({ width, height }: Board, isLayered: boolean): Canvas {
  return { width, height, isLayered, marks: [], texts: [] };
}

export function blankPicture(board: Board, isLayered = false): Picture {
  return { board: blankCanvas(board, isLayered), labels: [], insets: [], caption: "" };
}

function shortText(value: Value = null): string {
  const text = value instanceof Text ? value.value : sketch(value, LIMITS.nameLength);
  if (text.length <= LIMITS.nameLength) return text;
  return [...text.slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join("");
}

class PictureReader {
  readonly picture: Picture;
  #parts = 0;

  constructor(board: Board, isLayered: boolean) {
    this.picture = blankPicture(board, isLayered);
  }

  #count(parts: number): void {
    this.#parts += parts;
    if (this.#parts > LIMITS.partsInView)
      throw new BadResult(`gave more than ${LIMITS.partsInView} drawings and spots`);
  }

  /** An `if` with nothing to give and an `and` that fails both draw nothing. */
  read(drawings: Value, canvas: Canvas, name?: string): void {
    // The rests of the lists that this one stands in.
    const waiting: Value[] = [];
    for (let value: Value | undefined = drawings; value !== undefined; ) {
      this.#count(1);
      if (value instanceof Pair) {
        if (value.car === null) this.#count(1);
        else waiting.push(value.cdr);
        value = value.car ?? value.cdr;
        continue;
      }
      if (value !== null && value !== OK && value !== false) this.#add(value, canvas, name);
      value = waiting.pop();
    }
  }

  #add(value: Value, canvas: Canvas, name: string | undefined): void {
    const { type, fields = [] } = value instanceof HostObject ? value : {};
    const drawing = value as HostObject;
    if (type === LETTERS || type === CELL_TEXT) {
      this.#count((fields[2] as Text).value.length);
      canvas.marks.push({ drawing, name });
    } else if (type === DRAW || (type && SHAPE_KINDS.has(type))) {
      for (let cell = fields[1] as List; cell !== null; cell = cell.cdr) this.#count(1);
      canvas.marks.push({ drawing, name });
    } else if (type === NAMED) this.#addNamed(fields, canvas, name);
    else if (type === WRITE || type === BANNER) this.#addText(drawing, canvas);
    else if (type === BACKDROP) canvas.backdrop = fields[0] as number;
    else if (type === LABEL) this.#addLabel(fields);
    else if (type === CAPTION) this.picture.caption = (fields[0] as Text).value;
    else if (type === INSET) this.#addInset(fields);
    else if (layerOf(value))
      throw new BadResult("gave a sprite without a place; write (draw sprite spot)");
    else {
      const advice = "make one with squares, discs, letters or label, and put several in a list";
      throw new BadResult(`gave ${sketch(value)}, which is not a drawing; ${advice}`);
    }
  }

  #addNamed([name, drawings = null]: readonly Value[], canvas: Canvas, outer?: string): void {
    if (outer !== undefined) throw new BadResult("gave a named drawing inside another");
    this.#count(LIMITS.nameLength);
    this.read(drawings, canvas, shortText(name));
  }

  #addText(drawing: HostObject, canvas: Canvas): void {
    if (canvas.texts.push(drawing) > LIMITS.texts)
      throw new BadResult(`gave more than ${LIMITS.texts} texts with write and banner`);
  }

  #addLabel([name, value]: readonly Value[]): void {
    const label = { label: shortText(name), value: shortText(value) };
    if (this.picture.labels.push(label) > LIMITS.labels)
      throw new BadResult(`gave more than ${LIMITS.labels} labels`);
  }

  #addInset([name, width, height, drawings = null]: readonly Value[]): void {
    const size = { width: width as number, height: height as number };
    const inset = { title: shortText(name), ...blankCanvas(size, this.picture.board.isLayered) };
    if (this.picture.insets.push(inset) > LIMITS.insets)
      throw new BadResult(`gave more than ${LIMITS.insets} insets`);
    this.read(drawings, inset);
  }
}

export function spotsIn(fields: readonly Value[]): number[] {
  return itemsOf(fields[1] as List) as number[];
}

/** Throws a BadResult. */
export function readPicture(drawings: Value, board: Board, isLayered: boolean): Picture {
  const reader = new PictureReader(board, isLayered);
  reader.read(drawings, reader.picture.board);
  return reader.picture;
}
