// Where the parts of a cartridge's picture go.

import { grouped } from "../common/text.ts";
import type { Frame, GridPanel, Panel, ValuesPanel } from "../kernel/frame.ts";
import type { Viewer } from "../kernel/game.ts";
import { playerName } from "../kernel/phrase.ts";
import { type Picture, paint } from "./picture.ts";
import type { CartridgeState } from "./state.ts";

export interface Layout {
  readonly title: string;
  readonly hasLog: boolean;
  readonly hasCaption: boolean;
}

const LOG_WIDTH = 30;
const LOG_HEIGHT = 8;
const CHARACTERS_IN_CELL = 2;
const SPACES_AROUND_TITLE = 2;

function scoreLabels({ scores }: CartridgeState): ValuesPanel["values"] {
  return scores.map((score, seat) => ({
    label: scores.length > 1 ? playerName(seat) : "Score",
    value: grouped(score),
  }));
}

/** A title that the board's border would cut short gets a line of its own, under it. */
function titledBoard(title: string, board: GridPanel): Panel[] {
  const fits = title.length + SPACES_AROUND_TITLE <= board.width * CHARACTERS_IN_CELL;
  if (fits) return [{ ...board, title }];
  return [board, { kind: "text", name: "title", column: 0, lines: [{ text: title }] }];
}

export function frameOf(state: CartridgeState, viewer: Viewer, layout: Layout): Frame {
  const own = viewer === "spectator" ? undefined : state.pictures[viewer + 1];
  const { board, labels, insets, caption } = own ?? (state.pictures[0] as Picture);
  const values = [...scoreLabels(state), ...labels];
  const grid = { kind: "grid", border: "solid" } as const;
  const panels = titledBoard(layout.title, { ...grid, name: "board", column: 0, ...paint(board) });
  if (values.length > 0) panels.push({ kind: "values", name: "labels", column: 1, values });
  for (const [index, inset] of insets.entries())
    panels.push({
      ...grid,
      name: `inset-${index}`,
      column: 1,
      title: inset.title,
      ...paint(inset),
    });
  if (layout.hasLog)
    panels.push({ kind: "log", name: "log", column: 1, width: LOG_WIDTH, height: LOG_HEIGHT });
  return layout.hasCaption ? { panels, status: caption } : { panels };
}
