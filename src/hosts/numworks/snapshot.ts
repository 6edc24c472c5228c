// All that can be seen of a match, as the fields that device/numworks/probe/probe.c writes.
import { paint } from "../../cartridge/paint.ts";
import type { Canvas, Picture } from "../../cartridge/picture.ts";
import { type CartridgeState, positionOf } from "../../cartridge/state.ts";
import { type Cell, COLORS, type Shape } from "../../kernel/frame.ts";
import type { Match } from "../../kernel/match.ts";

/**
 * A fault is "error", "limit" or "damage", then its handler, line and message. A match is "playing",
 * "won" or "lost", then its reason, score, speed, generator, caption, labels and grids.
 */
export type Snapshot = readonly string[];

const MARKS: Partial<Record<Shape, string>> = {
  none: ".",
  block: "#",
  disc: "o",
  outline: ":",
  wall: "X",
  floor: ",",
};

/** A letter for its colour, which is a capital for text; then its mark. */
function cellText({ shape, color, text }: Cell): string {
  const first = text === undefined ? "a" : "A";
  return String.fromCharCode(first.charCodeAt(0) + COLORS.indexOf(color)) + (text ?? MARKS[shape]);
}

function gridFields(title: string, canvas: Canvas): string[] {
  return [title, String(canvas.width), paint(canvas).cells.map(cellText).join("")];
}

/** The engine and the player word their errors differently, so an error has only its first field. */
export function snapshotOf({ state, rngState }: Match<CartridgeState>): Snapshot {
  if (state.outcome?.error) return ["error"];
  const { outcome, scores, speed } = state;
  const { pictures = [] } = positionOf(state);
  const { board, labels, insets, caption } = pictures[0] as Picture;
  const ending = outcome?.winners.length ? "won" : "lost";
  return [
    outcome ? ending : "playing",
    outcome?.reason ?? "",
    ...[scores[0] ?? 0, speed, rngState | 0].map(String),
    caption,
    ...labels.flatMap(({ label, value }) => [label, value]),
    ...gridFields("", board),
    ...insets.flatMap((inset) => gridFields(inset.title, inset)),
  ];
}

export function readSnapshot(text: string): Snapshot {
  return text.split("\t").slice(0, -1);
}
