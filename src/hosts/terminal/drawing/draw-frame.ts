// Lays out a game's frame.

import type { Size } from "../../../common/size.ts";
import type {
  Cell,
  Frame,
  GridPanel,
  LogPanel,
  Panel,
  TextPanel,
  ValuesPanel,
} from "../../../kernel/frame.ts";
import { CELL_WIDTH, drawCell } from "./draw-cell.ts";
import type { Pen } from "./pen.ts";
import {
  above,
  beside,
  cropped,
  type Glyph,
  overlaid,
  type Picture,
  paragraph,
  space,
  text,
  widened,
  widest,
} from "./picture.ts";
import type { Theme } from "./theme.ts";
import { boxed } from "./widgets.ts";

// Wide enough for the figures of a long game, so that the board does not shift as they grow.
const VALUES_WIDTH = 13;
const COLUMN_GAP = 1;
const STATUS_WIDTH = 78;
const MOST_STATUS_LINES = 3;

function drawCells({ width, height, cells, takesPointer }: GridPanel, theme: Theme): Picture {
  const rows: Glyph[][] = [];
  for (let y = 0; y < height; y++) {
    const row: Glyph[] = [];
    for (let x = 0; x < width; x++) {
      for (const glyph of drawCell(cells[y * width + x] as Cell, theme)) {
        row.push(takesPointer ? { ...glyph, cell: { x, y } } : glyph);
      }
    }
    rows.push(row);
  }
  return { width: width * CELL_WIDTH, height, rows };
}

function withRulers(grid: Picture, { rulers }: GridPanel, theme: Theme): Picture {
  if (!rulers) return grid;
  const pen = theme.ink("gray");
  // In lower case, so that they are not taken for a row of the grid's own letters.
  const columns = beside(
    rulers.columns.map((name) => widened(text(name.toLowerCase(), pen), CELL_WIDTH)),
  );
  const rows = above([space(0), ...rulers.rows.map((name) => text(name, pen))], "end");
  return beside([rows, above([columns, grid])], 1);
}

export function drawGrid(panel: GridPanel, theme: Theme): Picture {
  const grid = withRulers(drawCells(panel, theme), panel, theme);
  if (panel.border === "none") return titled(grid, panel, theme);
  const dashed = panel.border === "open";
  return boxed(grid, theme, { title: panel.title, dashed, color: dashed ? "faint" : "gray" });
}

function titled(content: Picture, { title }: Panel, theme: Theme): Picture {
  return title ? above([text(title, theme.bold()), content]) : content;
}

function drawValues(panel: ValuesPanel, theme: Theme): Picture {
  const rows = panel.values.map(({ label, value }) => {
    const name = text(`${label} `, theme.ink("gray"));
    return beside([name, widened(text(value, theme.bold()), VALUES_WIDTH - name.width, "end")]);
  });
  const content = above(rows);
  return boxed(widened(content, content.width + 2, "center"), theme, { title: panel.title });
}

function drawText(panel: TextPanel, theme: Theme): Picture {
  const lines = panel.lines.map(({ text: content, color = "plain", done }) => {
    const tick = done === undefined ? "" : done ? theme.glyph("✓ ", "x ") : "  ";
    return text(` ${tick}${content} `, theme.ink(color));
  });
  return titled(above(lines), panel, theme);
}

/** The newest message stands out, at the bottom. */
function drawLog({ messages = [], width, height, title }: LogPanel, theme: Theme): Picture {
  const paragraphs = messages
    .slice(-height)
    .map((message, index, shown) =>
      paragraph(message, width, theme.ink(index === shown.length - 1 ? "plain" : "gray")),
    );
  const rows = above([space(width, height), ...paragraphs]).rows.slice(-height);
  return boxed(widened({ width, height, rows }, width + 2, "center"), theme, { title });
}

function drawPanel(panel: Panel, theme: Theme): Picture {
  switch (panel.kind) {
    case "grid":
      return drawGrid(panel, theme);
    case "values":
      return drawValues(panel, theme);
    case "text":
      return drawText(panel, theme);
    case "log":
      return drawLog(panel, theme);
  }
}

/** `overlay` goes over the first of the widest columns, which is where the player is looking. */
export function drawFrame(
  { panels }: Frame,
  theme: Theme,
  overlay: Picture | null = null,
): Picture {
  const numbers = [...new Set(panels.map((panel) => panel.column))].sort((a, b) => a - b);
  const stacks = numbers.map((column) =>
    panels.filter((panel) => panel.column === column).map((panel) => drawPanel(panel, theme)),
  );
  const mainWidth = widest(stacks.flat());
  const main = stacks.findIndex((stack) => widest(stack) === mainWidth);
  const columns = stacks.map((stack, index) => above(stack, index < main ? "end" : "start"));
  const picture = beside(columns, COLUMN_GAP);
  if (!overlay) return picture;
  const mainEnd = beside(columns.slice(0, main + 1), COLUMN_GAP).width;
  return overlaid(picture, overlay, mainEnd - mainWidth / 2);
}

/** Of a fixed height, and no narrower than the frame above it, so that nothing shifts as it changes. */
export function drawStatus(status: string, frame: Picture, window: Size, pen: Pen): Picture {
  const height = Math.max(1, Math.min(MOST_STATUS_LINES, window.height - frame.height - 1));
  const width = Math.max(frame.width, Math.min(STATUS_WIDTH, window.width));
  const lines = above([paragraph(status, width, pen), space(0, height)]);
  return widened(cropped(lines, { width, height }), width, "center");
}
