import { graphemes } from "../../common/text.ts";
import type { Cell, Frame, GridPanel, TextPanel } from "../../kernel/frame.ts";
import type { Seat } from "../../kernel/game.ts";
import { findColor } from "../../words/find-color.ts";
import { positionsOf, type Span } from "../../words/grid.ts";
import { columnName, spanToward } from "./cells.ts";
import { type Player, playerAt, type WordSearchState } from "./state.ts";

// The layout aims at a window of 80 by 24, in which a cell is two columns wide.
const WINDOW_WIDTH = 80;
const MOST_ROWS_WITH_BORDER = 19;
const FEWEST_LIST_ROWS = 12;
/** The row numbers and the border. */
const GRID_MARGINS = 6;
/** The tick, and the space between columns. */
const LIST_MARGINS = 5;

function gridPanel(state: WordSearchState, player: Player): GridPanel {
  const { rows, words } = state;
  const width = rows[0]?.length ?? 0;
  const cells = rows
    .flat()
    .map(
      (text): Cell =>
        text ? { shape: "none", color: "plain", text } : { shape: "none", color: "plain" },
    );
  const paint = (span: Span, look: Pick<Cell, "shape" | "color">): void => {
    for (const { row, col } of positionsOf(span)) {
      cells[row * width + col] = { ...cells[row * width + col], ...look };
    }
  };
  for (const [index, { find }] of words.entries()) {
    if (find) paint(find.span, { shape: "block", color: findColor(index) });
  }
  for (const word of words) {
    if (!word.find) paint({ ...word, length: word.hinted }, { shape: "outline", color: "yellow" });
  }
  const { cursor, anchor } = player;
  if (anchor) paint(spanToward(state, anchor, cursor), { shape: "cursor", color: "yellow" });
  const isSelected = anchor && cells[cursor.row * width + cursor.col]?.shape === "cursor";
  if (!isSelected)
    paint({ start: cursor, direction: "E", length: 1 }, { shape: "cursor", color: "plain" });

  const hasBorder = rows.length <= MOST_ROWS_WITH_BORDER;
  return {
    kind: "grid",
    name: "grid",
    column: 0,
    ...(hasBorder && state.title !== "" && { title: state.title }),
    width,
    height: rows.length,
    cells,
    border: hasBorder ? "solid" : "none",
    rulers: {
      columns: Array.from({ length: width }, (_, col) => columnName(col)),
      rows: rows.map((_, row) => String(row + 1)),
    },
    takesPointer: true,
  };
}

/** As many columns as there is room for. Where that is too few, found words give way. */
function listPanels({ rows, words }: WordSearchState, heading: string): TextPanel[] {
  const height = Math.max(rows.length, FEWEST_LIST_ROWS);
  const room = WINDOW_WIDTH - 2 * (rows[0]?.length ?? 0) - GRID_MARGINS;
  const widest = Math.max(...words.map(({ word }) => graphemes(word).length));
  const columns = Math.max(
    1,
    Math.min(Math.ceil(words.length / height), Math.floor(room / (widest + LIST_MARGINS))),
  );
  const all = words.map(({ word, find, hinted }, index) => ({
    text: word + " ".repeat(widest - graphemes(word).length),
    color: find ? findColor(index) : hinted > 0 ? ("yellow" as const) : ("plain" as const),
    done: find !== null,
  }));
  const capacity = columns * height;
  const open = all.filter(({ done }) => !done);
  const more = { text: `and ${open.length - capacity + 1} more`, color: "gray" } as const;
  const shown =
    all.length <= capacity
      ? all
      : open.length <= capacity
        ? open
        : [...open.slice(0, capacity - 1), more];
  const perColumn = Math.ceil(Math.min(all.length, capacity) / columns);
  return Array.from({ length: columns }, (_, column) => ({
    kind: "text",
    name: `words ${column + 1}`,
    column: column + 1,
    title: column === 0 ? heading : " ",
    lines: shown.slice(column * perColumn, (column + 1) * perColumn),
  }));
}

export function view(state: WordSearchState, viewer: Seat | "spectator"): Frame {
  const seat = viewer === "spectator" ? 0 : viewer;
  const player = playerAt(state, seat);
  const found = state.words.filter(({ find }) => find).length;
  const total = String(state.words.length);
  const heading = ` ${String(found).padStart(total.length)} of ${total}`;
  return {
    panels: [gridPanel(state, player), ...listPanels(state, heading)],
    status: player.remark,
  };
}
