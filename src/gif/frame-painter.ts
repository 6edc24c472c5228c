// A whole frame as pixels.
import type { Frame, GridPanel, Panel } from "../kernel/frame.ts";
import { BORDER_WIDTH, type Moment, marginOf, paintBoard, type Studio } from "./board.ts";
import { CellPainter } from "./cells.ts";
import { PAGE } from "./colors.ts";
import { type Layout, titleHeightOf } from "./layout.ts";
import type { Lettering } from "./lettering.ts";
import {
  GAP,
  type Item,
  LEGEND_CELL,
  LINE_HEIGHT,
  MUTED,
  Notes,
  PLAIN,
  TEXT_SIZE,
} from "./notes.ts";
import { Raster } from "./raster.ts";

/** Its own lengths are in pixels at a scale of 1. */
export class FramePainter {
  readonly raster: Raster;
  readonly #layout: Layout;
  readonly #studio: Studio;
  readonly #notes: Notes;
  readonly #legendCells: CellPainter;

  constructor(layout: Layout, lettering: Lettering, scale: number) {
    const raster = new Raster(layout.width * scale, layout.height * scale);
    this.raster = raster;
    this.#layout = layout;
    this.#studio = {
      raster,
      lettering,
      scale,
      cells: new CellPainter(raster, lettering, layout.cell * scale),
    };
    this.#notes = new Notes(lettering, scale);
    this.#legendCells = new CellPainter(raster, lettering, LEGEND_CELL * scale);
  }

  #put(item: Item, left: number, top: number, room: number): void {
    const { raster, lettering, scale } = this.#studio;
    const y = (top + item.y) * scale;
    if ("sprite" in item) {
      this.#legendCells.paintSprite(item.sprite, 0, "right", (left + item.x) * scale, y);
      return;
    }
    const { text, color, isFlushRight, isStruck } = item;
    const width = this.#notes.widthOf(text);
    const x = (left + (isFlushRight ? room - width - item.x : item.x)) * scale;
    const middle = y + (LINE_HEIGHT * scale) / 2;
    lettering.write(raster, text, x, middle, TEXT_SIZE * scale, color);
    if (isStruck)
      raster.fill({ x, y: Math.round(middle), width: width * scale, height: scale }, color);
  }

  /** Gives its height, without that of its title. */
  #paintPanel(
    panel: Panel,
    x: number,
    y: number,
    room: number,
    momentOf: (grid: GridPanel) => Moment,
  ): number {
    const { scale } = this.#studio;
    if (panel.kind === "grid") {
      paintBoard(this.#studio, panel, x * scale, y * scale, momentOf(panel));
      return (panel.height + marginOf(panel)) * this.#layout.cell + 2 * BORDER_WIDTH;
    }
    const { items, height } = this.#notes.noteOf(panel);
    for (const item of items) this.#put(item, x, y, room);
    return height;
  }

  paint({ panels, status = "" }: Frame, momentOf: (grid: GridPanel) => Moment): void {
    const { raster, scale } = this.#studio;
    const layout = this.#layout;
    raster.pixels.fill(PAGE);
    for (const [column, { x, width }] of layout.columns) {
      let y = GAP;
      raster.within(
        { x: x * scale, y: 0, width: width * scale, height: layout.status.y * scale },
        () => {
          for (const panel of panels.filter((each) => each.column === column)) {
            this.#put({ x: 0, y: 0, text: panel.title?.trim() ?? "", color: MUTED }, x, y, width);
            y += titleHeightOf(panel);
            y += this.#paintPanel(panel, x, y, width, momentOf) + GAP;
          }
        },
      );
    }
    const lines = this.#notes.wrapped(status, layout.width - 2 * GAP).slice(0, layout.status.lines);
    for (const [row, text] of lines.entries()) {
      const x = (layout.width - this.#notes.widthOf(text)) >> 1;
      this.#put({ x, y: row * LINE_HEIGHT, text, color: PLAIN }, 0, layout.status.y, layout.width);
    }
  }
}
