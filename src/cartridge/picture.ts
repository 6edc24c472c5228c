// From what `view` gave to a Frame. It is read after every step, and painted only when it is shown.

import { graphemes } from "../common/text.ts";
import type { Cell, Color, GridPanel } from "../kernel/frame.ts";
import {
  HostObject,
  isList,
  itemsOf,
  type List,
  OK,
  sketch,
  Text,
  type Value,
} from "../liscript/values.ts";
import { BadResult } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { type Board, columnOf, isOnBoard, rowOf } from "./spots.ts";
import { CAPTION, INSET, LABEL, LETTERS, SHAPE_KINDS } from "./words/drawing-words.ts";

export interface Canvas extends Board {
  /** Shapes and letters. Later ones cover earlier ones. */
  readonly marks: HostObject[];
}

export interface Picture {
  readonly board: Canvas;
  readonly labels: { readonly label: string; readonly value: string }[];
  readonly insets: (Canvas & { readonly title: string })[];
  caption: string;
}

export function blankPicture({ width, height }: Board): Picture {
  return { board: { width, height, marks: [] }, labels: [], insets: [], caption: "" };
}

function shortText(value: Value = null): string {
  const text = value instanceof Text ? value.value : sketch(value, LIMITS.nameLength);
  return [...text.slice(0, 2 * LIMITS.nameLength)].slice(0, LIMITS.nameLength).join("");
}

class PictureReader {
  readonly picture: Picture;
  #parts = 0;

  constructor(board: Board) {
    this.picture = blankPicture(board);
  }

  #count(parts: number): void {
    this.#parts += parts;
    if (this.#parts > LIMITS.partsInView)
      throw new BadResult(`gave more than ${LIMITS.partsInView} drawings and spots`);
  }

  /** An `if` with nothing to give and an `and` that fails both draw nothing. */
  read(drawings: Value, canvas: Canvas): void {
    const waiting = [drawings];
    for (let value = waiting.pop(); value !== undefined; value = waiting.pop()) {
      this.#count(1);
      if (isList(value)) {
        if (value) waiting.push(value.cdr, value.car);
      } else if (value !== OK && value !== false) this.#add(value, canvas);
    }
  }

  #add(value: Value, canvas: Canvas): void {
    const { type, fields = [] } = value instanceof HostObject ? value : {};
    if (type === LETTERS || (type && SHAPE_KINDS.has(type))) {
      this.#count(type === LETTERS ? (fields[2] as Text).value.length : spotsIn(fields).length);
      canvas.marks.push(value as HostObject);
    } else if (type === LABEL) this.#addLabel(fields);
    else if (type === CAPTION) this.picture.caption = (fields[0] as Text).value;
    else if (type === INSET) this.#addInset(fields);
    else {
      const advice = "make one with squares, discs, letters or label, and put several in a list";
      throw new BadResult(`gave ${sketch(value)}, which is not a drawing; ${advice}`);
    }
  }

  #addLabel([name, value]: readonly Value[]): void {
    const label = { label: shortText(name), value: shortText(value) };
    if (this.picture.labels.push(label) > LIMITS.labels)
      throw new BadResult(`gave more than ${LIMITS.labels} labels`);
  }

  #addInset([name, width, height, drawings = null]: readonly Value[]): void {
    const size = { width: width as number, height: height as number };
    const inset = { title: shortText(name), ...size, marks: [] };
    if (this.picture.insets.push(inset) > LIMITS.insets)
      throw new BadResult(`gave more than ${LIMITS.insets} insets`);
    this.read(drawings, inset);
  }
}

function spotsIn(fields: readonly Value[]): number[] {
  return itemsOf(fields[1] as List) as number[];
}

/** Throws a BadResult. */
export function readPicture(drawings: Value, board: Board): Picture {
  const reader = new PictureReader(board);
  reader.read(drawings, reader.picture.board);
  return reader.picture;
}

const EMPTY: Cell = { shape: "none", color: "plain" };

/** What is drawn outside the board is left out. */
export function paint(canvas: Canvas): Pick<GridPanel, "width" | "height" | "cells"> {
  const { width, height, marks } = canvas;
  const cells = new Array<Cell>(width * height).fill(EMPTY);
  const put = (spot: number, cell: Cell): void => {
    if (isOnBoard(spot, canvas)) cells[rowOf(spot) * width + columnOf(spot)] = cell;
  };
  for (const { type, fields } of marks) {
    const color = fields[0] as Color;
    const shape = SHAPE_KINDS.get(type);
    if (shape) {
      const cell = { shape, color };
      for (const spot of spotsIn(fields)) put(spot, cell);
    } else {
      for (const [index, text] of graphemes((fields[2] as Text).value).entries())
        put((fields[1] as number) + index, { shape: "none", color, text });
    }
  }
  return { width, height, cells };
}
