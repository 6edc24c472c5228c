// What the notations for sprites, levels and tunes share. Each is the content of a string.

/** A fault in a notation. */
export class NotationError extends Error {
  override name = "NotationError";
  /** Where it is, in UTF-16 units from the start of the text. */
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export interface Piece {
  readonly text: string;
  readonly offset: number;
}

/** The parts of a piece that match a global pattern, each with its own offset. */
export function piecesOf({ text, offset }: Piece, pattern: RegExp): Piece[] {
  return Array.from(text.matchAll(pattern), (found) => ({
    text: found[0],
    offset: offset + found.index,
  }));
}

export function wordsIn(text: string, offset = 0): Piece[] {
  return piecesOf({ text, offset }, /\S+/g);
}

/** The lines from the first that is not blank to the last, without the spaces at their ends. */
export function linesIn(text: string): Piece[] {
  let offset = 0;
  const lines = text.split("\n").map((line) => {
    const piece = { text: line.trimEnd(), offset };
    offset += line.length + 1;
    return piece;
  });
  const isFilled = (line: Piece): boolean => line.text !== "";
  return lines.slice(Math.max(lines.findIndex(isFilled), 0), lines.findLastIndex(isFilled) + 1);
}
