// Where the parts of a cartridge's picture go.

import { grouped } from "../common/text.ts";
import type { Frame, GridPanel, Panel, ValuesPanel } from "../kernel/frame.ts";
import type { Viewer } from "../kernel/game.ts";
import type { SeatNames } from "../kernel/phrase.ts";
import { type Picture, paint } from "./picture.ts";
import { withNames } from "./player-names.ts";
import type { Position } from "./position.ts";

export interface Layout {
  readonly title: string;
  readonly hasLog: boolean;
  readonly hasCaption: boolean;
}

const LOG_WIDTH = 30;
const LOG_HEIGHT = 8;
const CHARACTERS_IN_CELL = 2;
const SPACES_AROUND_TITLE = 2;

function scoreLabels({ scores }: Position, names: SeatNames): ValuesPanel["values"] {
  return scores.map((score, seat) => ({
    label: scores.length > 1 ? names(seat) : "Score",
    value: grouped(score),
  }));
}

/** A title that the board's border would cut short gets a line of its own, under it. */
function titledBoard(title: string, board: GridPanel): Panel[] {
  const fits = title.length + SPACES_AROUND_TITLE <= board.width * CHARACTERS_IN_CELL;
  if (fits) return [{ ...board, title }];
  return [board, { kind: "text", name: "title", column: 0, lines: [{ text: title }] }];
}

export function pictureFor(pictures: readonly Picture[], viewer: Viewer): Picture {
  const own = viewer === "spectator" ? undefined : pictures[viewer + 1];
  return own ?? (pictures[0] as Picture);
}

export function frameOf(
  position: Position,
  { board, labels, insets, caption }: Picture,
  layout: Layout,
  names: SeatNames,
): Frame {
  const named = (text: string): string => withNames(text, position.players, names);
  const values = [
    ...scoreLabels(position, names),
    ...labels.map(({ label, value }) => ({ label: named(label), value: named(value) })),
  ];
  const grid = { kind: "grid", border: "solid" } as const;
  const panels = titledBoard(layout.title, { ...grid, name: "board", column: 0, ...paint(board) });
  if (values.length > 0) panels.push({ kind: "values", name: "labels", column: 1, values });
  for (const [index, inset] of insets.entries())
    panels.push({
      ...grid,
      name: `inset-${index}`,
      column: 1,
      title: named(inset.title),
      ...paint(inset),
    });
  if (layout.hasLog)
    panels.push({ kind: "log", name: "log", column: 1, width: LOG_WIDTH, height: LOG_HEIGHT });
  return layout.hasCaption ? { panels, status: named(caption) } : { panels };
}
