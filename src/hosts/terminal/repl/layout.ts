// An entry as rows that fit the window.
import { clamp } from "../../../common/clamp.ts";
import { type Glyph, text } from "../drawing/picture.ts";
import type { Span } from "./highlight.ts";

export type Row = readonly Glyph[];

export interface Layout {
  readonly rows: readonly Row[];
  readonly cursor: { readonly x: number; readonly y: number };
}

export function rowOf({ text: content, pen }: Span): Row {
  return text(content, pen).rows[0] ?? [];
}

export interface Prompts {
  readonly first: Row;
  readonly later: Row;
}

/** A row for each line, however long. `offset` is the cursor's place in the text. */
export function inLines(spans: readonly Span[], offset: number, prompts: Prompts): Layout {
  let row = [...prompts.first];
  const rows = [row];
  let cursor = { x: row.length, y: 0 };
  let at = 0;
  for (const { text: content, pen } of spans) {
    for (const [index, part] of content.split("\n").entries()) {
      if (index > 0) {
        row = [...prompts.later];
        rows.push(row);
        at++;
      }
      if (at <= offset && offset <= at + part.length) {
        const before = rowOf({ text: part.slice(0, offset - at), pen });
        cursor = { x: row.length + before.length, y: rows.length - 1 };
      }
      for (const glyph of rowOf({ text: part, pen })) row.push(glyph);
      at += part.length;
    }
  }
  return { rows, cursor };
}

/** Breaks rows at `width`, but never inside a wide character. The cursor may stand after a full row. */
export function wrapped(layout: Layout, width: number): Layout {
  const rows: Row[] = [];
  let { cursor } = layout;
  for (const [y, line] of layout.rows.entries()) {
    let start = 0;
    do {
      const splitsCharacter = width > 1 && line[start + width]?.text === "";
      const end = start + width - (splitsCharacter ? 1 : 0);
      if (y === layout.cursor.y && layout.cursor.x >= start)
        cursor = { x: layout.cursor.x - start, y: rows.length };
      rows.push(line.slice(start, end));
      start = end;
    } while (start < line.length);
  }
  return { rows, cursor };
}

/** The first row to show: as near to `top` as keeps the cursor in view and the window full. */
export function scrolledTo({ rows, cursor }: Layout, height: number, top: number): number {
  const filled = Math.min(top, Math.max(rows.length - height, 0));
  return clamp(filled, cursor.y - height + 1, cursor.y);
}
