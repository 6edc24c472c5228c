// Where an expression was written.
import { filesIn, nameBeside, type PackedFile } from "./packed.ts";

export interface Source {
  /** A file's name, or something like it, for messages. */
  readonly name: string;
  readonly text: string;
}

/** The use of a macro that produced an expression. */
export interface MacroUse {
  readonly macro: string;
  readonly place: Place;
  /** How many uses lead here, this one included. */
  readonly depth: number;
}

/** Each cell of a list in the source has one. Offsets count UTF-16 units. */
export class Place {
  readonly source: Source;
  /** Where the list from this cell on begins: at its parenthesis, if it has one. */
  readonly start: number;
  /** Where this cell's element begins. */
  readonly element: number;
  readonly via: MacroUse | undefined;
  /** The cell's mark in a census. */
  mark = 0;

  constructor(source: Source, start: number, element: number, via?: MacroUse) {
    this.source = source;
    this.start = start;
    this.element = element;
    this.via = via;
  }
}

/** Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The whole of that line. */
  readonly text: string;
}

interface Layout {
  readonly lineStarts: readonly number[];
  readonly files: readonly [PackedFile, ...PackedFile[]];
}

const layouts = new WeakMap<Source, Layout>();

function layoutOf(source: Source): Layout {
  const { text } = source;
  const layout = layouts.get(source) ?? {
    lineStarts: [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)],
    files: filesIn(text),
  };
  layouts.set(source, layout);
  return layout;
}

/** In a packed text, it names the file that the offset is in, and counts that file's lines. */
export function positionIn(source: Source, offset: number): Position {
  const { name, text } = source;
  const { lineStarts, files } = layoutOf(source);
  const file = files.findLast(({ start }) => start <= offset) ?? files[0];
  const index = lineStarts.findLastIndex((start) => start <= offset);
  const start = lineStarts[index] as number;
  return {
    file: nameBeside(name, file.path),
    line: index - lineStarts.indexOf(file.start) + 1,
    column: [...text.slice(start, offset)].length + 1,
    text: text.slice(start, lineStarts[index + 1]).replace(/[\r\n]+$/, ""),
  };
}

export function positionOf({ source, start }: Place): Position {
  return positionIn(source, start);
}
