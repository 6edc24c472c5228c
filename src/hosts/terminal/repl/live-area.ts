// The rows at the end of the terminal's ordinary output that are redrawn while an entry is typed.

import type { Size } from "../../../common/size.ts";
import { paintLines } from "../drawing/paint.ts";
import { type Layout, type Row, scrolledTo, wrapped } from "./layout.ts";

const ERASE_LINE = "\x1b[K";
const ERASE_BELOW = "\x1b[J";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const CLEAR_SCREEN = "\x1b[H\x1b[2J";

function move(count: number, direction: "A" | "C"): string {
  return count > 0 ? `\x1b[${count}${direction}` : "";
}

function painted(rows: readonly Row[]): string {
  return paintLines({ rows, width: 0, height: rows.length });
}

// Erasing below from the window's corner would make tmux copy the screen into its scrollback.
const ERASE_FROM_THIS_ROW = `\r\x1b[C${ERASE_BELOW}\r${ERASE_LINE}`;

/** Each method gives the bytes to write. */
export class LiveArea {
  #shown: Layout | undefined;
  #top = 0;

  /** Shows the part of the entry around the cursor, and the notes under it. */
  show(entry: Layout, notes: readonly Row[], window: Size): string {
    // The last column is kept for the cursor, since terminals disagree about writing there.
    const width = Math.max(window.width - 1, 1);
    const noteRows = notes
      .slice(0, Math.floor(window.height / 2))
      .map((note) => wrapped({ rows: [note], cursor: entry.cursor }, width).rows[0] ?? []);
    const height = window.height - noteRows.length;
    const whole = wrapped(entry, width);
    this.#top = scrolledTo(whole, height, this.#top);
    const rows = [...whole.rows.slice(this.#top, this.#top + height), ...noteRows];
    const cursor = { x: whole.cursor.x, y: whole.cursor.y - this.#top };

    const redraw = this.#erase(window) + painted(rows).slice(0, -1);
    const toCursor = `\r${move(rows.length - 1 - cursor.y, "A")}${move(cursor.x, "C")}`;
    this.#shown = { rows, cursor };
    return HIDE_CURSOR + redraw + toCursor + SHOW_CURSOR;
  }

  /** Leaves the whole entry behind as ordinary output, which the terminal wraps and can copy. */
  leave(entry: Layout, window: Size): string {
    this.#top = 0;
    return this.#erase(window) + painted(entry.rows);
  }

  clearScreen(): string {
    this.#shown = undefined;
    return CLEAR_SCREEN;
  }

  #erase({ width }: Size): string {
    // If the window has become narrower, the terminal has wrapped the rows again.
    const rowsAbove = this.#shown ? wrapped(this.#shown, width).cursor.y : 0;
    this.#shown = undefined;
    return move(rowsAbove, "A") + ERASE_FROM_THIS_ROW;
  }
}
