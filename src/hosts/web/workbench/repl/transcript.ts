// A tab's transcript, of which the worker and the page each keep only the end.
import type { Piece } from "./protocol.ts";

const MOST_CHARACTERS = 30_000;
const MOST_LINES = 1000;
const MOST_PIECES = 300;
const DROPPED: Piece = { kind: "note", text: "Earlier output was dropped." };

function joined(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const last = result.at(-1);
    if (piece.kind === "output" && last?.kind === "output")
      result[result.length - 1] = { kind: "output", text: last.text + piece.text };
    else result.push(piece);
  }
  return result;
}

export function appended(earlier: readonly Piece[], later: readonly Piece[]): Piece[] {
  const kept: Piece[] = [];
  let characters = MOST_CHARACTERS;
  let lines = MOST_LINES;
  for (const piece of joined([...earlier, ...later]).reverse()) {
    if (characters <= 0 || lines <= 0 || kept.length >= MOST_PIECES) return [DROPPED, ...kept];
    const lastLines = piece.text.slice(-characters).split("\n").slice(-lines);
    const text = lastLines.join("\n");
    kept.unshift({ ...piece, text });
    if (text.length < piece.text.length) return [DROPPED, ...kept];
    characters -= text.length;
    lines -= lastLines.length;
  }
  return kept;
}
