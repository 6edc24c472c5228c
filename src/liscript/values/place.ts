// Where an expression was written.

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

const lineStarts = new WeakMap<Source, number[]>();

export function positionIn(source: Source, offset: number): Position {
  const { name, text } = source;
  const starts = lineStarts.get(source) ?? [
    0,
    ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
  ];
  lineStarts.set(source, starts);
  const line = starts.findLastIndex((start) => start <= offset) + 1;
  const start = starts[line - 1] as number;
  return {
    file: name,
    line,
    column: [...text.slice(start, offset)].length + 1,
    text: text.slice(start, starts[line]).replace(/[\r\n]+$/, ""),
  };
}

export function positionOf({ source, start }: Place): Position {
  return positionIn(source, start);
}
