// The panels that are words: values, lines of text and the log. Each becomes things to put at places.
import type { LogPanel, Panel, Sprite, TextPanel, ValuesPanel } from "../kernel/frame.ts";
import { inkOn, PAGE } from "./colors.ts";
import type { Lettering } from "./lettering.ts";

/** Lengths here are in pixels at a scale of 1. */
export const TEXT_SIZE = 13;
export const LINE_HEIGHT = 19;
export const GAP = 12;
export const LEGEND_CELL = 18;
const WIDEST_TEXT = 260;
const WIDEST_VALUES = 320;
/** A longer list goes on in a further column. */
const MOST_LINES_IN_COLUMN = 26;
const MOST_COLUMNS = 3;
const WIDTH_OF_LOG_CHARACTER = 8;

/** `y` is the top of its line. */
export type Item = { readonly x: number; readonly y: number } & (
  | { readonly sprite: Sprite }
  | {
      readonly text: string;
      readonly color: number;
      readonly isStruck?: boolean;
      readonly isFlushRight?: boolean;
    }
);

export interface Note {
  readonly width: number;
  readonly height: number;
  /** The place of one that is flush right counts from the right edge of the panel's column. */
  readonly items: readonly Item[];
}

export type NotePanel = Exclude<Panel, { kind: "grid" }>;

export const PLAIN = inkOn(PAGE, "plain");
export const MUTED = inkOn(PAGE, "gray");

export class Notes {
  readonly #lettering: Lettering;
  readonly #scale: number;

  constructor(lettering: Lettering, scale: number) {
    this.#lettering = lettering;
    this.#scale = scale;
  }

  widthOf(text: string): number {
    return Math.ceil(this.#lettering.widthOf(text, TEXT_SIZE * this.#scale) / this.#scale);
  }

  wrapped(text: string, room: number): string[] {
    return this.#lettering.wrapped(text, TEXT_SIZE * this.#scale, room * this.#scale);
  }

  #values({ values }: ValuesPanel): Note {
    const widths = values.map(
      ({ label, value }) => this.widthOf(label) + GAP + this.widthOf(value),
    );
    const items = values.flatMap(({ label, value }, row): Item[] => [
      { x: 0, y: row * LINE_HEIGHT, text: label, color: MUTED },
      { x: 0, y: row * LINE_HEIGHT, text: value, color: PLAIN, isFlushRight: true },
    ]);
    return {
      width: Math.min(Math.max(0, ...widths), WIDEST_VALUES),
      height: values.length * LINE_HEIGHT,
      items,
    };
  }

  /** Each row has its items at a `y` of 0. */
  #rowsOf({ text, color = "plain", done, legend }: TextPanel["lines"][number]): Item[][] {
    if (!legend) {
      const ink = done && color === "plain" ? MUTED : inkOn(PAGE, color);
      return this.wrapped(text.trimEnd(), WIDEST_TEXT).map((line) => [
        { x: 0, y: 0, text: line, color: ink, isStruck: done },
      ]);
    }
    const rows: Item[][] = [];
    let x = Infinity;
    for (const { sprite, label } of legend) {
      const labelX = LEGEND_CELL + GAP / 3;
      const width = labelX + this.widthOf(label);
      if (x + width > WIDEST_TEXT) {
        rows.push([]);
        x = 0;
      }
      rows.at(-1)?.push({ x, y: 0, sprite }, { x: x + labelX, y: 0, text: label, color: MUTED });
      x += width + GAP;
    }
    return rows;
  }

  #text({ lines }: TextPanel): Note {
    const rows = lines
      .flatMap((line) => this.#rowsOf(line))
      .slice(0, MOST_COLUMNS * MOST_LINES_IN_COLUMN);
    const endOf = (item: Item): number =>
      item.x + ("text" in item ? this.widthOf(item.text) : LEGEND_CELL);
    const step = Math.max(0, ...rows.flat().map(endOf)) + GAP;
    const columns = Math.max(Math.ceil(rows.length / MOST_LINES_IN_COLUMN), 1);
    const length = Math.ceil(rows.length / columns);
    const items = rows.flatMap((row, index) =>
      row.map((item) => ({
        ...item,
        x: item.x + Math.floor(index / length) * step,
        y: (index % length) * LINE_HEIGHT,
      })),
    );
    return { width: columns * step - GAP, height: length * LINE_HEIGHT, items };
  }

  /** The newest message stands out. */
  #log({ width: characters, height, messages = [] }: LogPanel): Note {
    const width = characters * WIDTH_OF_LOG_CHARACTER;
    const latest = messages.slice(-height);
    const lines = latest.flatMap((message, index) =>
      this.wrapped(message, width).map((text) => ({
        text,
        color: index === latest.length - 1 ? PLAIN : MUTED,
      })),
    );
    const items = lines
      .slice(-height)
      .map((line, row) => ({ x: 0, y: row * LINE_HEIGHT, ...line }));
    return { width: items.length > 0 ? width : 0, height: items.length * LINE_HEIGHT, items };
  }

  noteOf(panel: NotePanel): Note {
    if (panel.kind === "values") return this.#values(panel);
    return panel.kind === "text" ? this.#text(panel) : this.#log(panel);
  }
}
