// Where the parts of a cartridge's picture go.

import { grouped } from "../common/text.ts";
import type { Frame, GridPanel, Panel, ValuesPanel } from "../kernel/frame.ts";
import { LEVEL_OPTION, type Level, type Viewer } from "../kernel/game.ts";
import type { SeatNames } from "../kernel/phrase.ts";
import { paint } from "./paint.ts";
import type { Canvas, Picture } from "./picture.ts";
import { withNames, withNamesThatFit } from "./player-names.ts";
import type { Position } from "./position.ts";

export interface Layout {
  readonly title: string;
  readonly hasLog: boolean;
  readonly hasCaption: boolean;
  readonly takesPointer: boolean;
  readonly levels: readonly Level[];
  readonly showsMoves: boolean;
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

function levelLabels({ settings, moves }: Position, layout: Layout): ValuesPanel["values"] {
  const { levels, showsMoves } = layout;
  if (levels.length === 0) return [];
  const level = { label: "Level", value: `${settings[LEVEL_OPTION]} of ${levels.length}` };
  return showsMoves ? [level, { label: "Moves", value: grouped(moves) }] : [level];
}

/** A title that the board's border would cut short gets a line of its own, under it. */
function titledBoard(title: string, board: GridPanel): Panel[] {
  const fits = title.length + SPACES_AROUND_TITLE <= board.width * CHARACTERS_IN_CELL;
  if (fits) return [{ title, ...board }];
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
    ...levelLabels(position, layout),
    ...scoreLabels(position, names),
    ...labels.map(({ label, value }) => ({ label: named(label), value: named(value) })),
  ];
  const gridOf = (canvas: Canvas, name: string, column: number): GridPanel => {
    const painted = paint(canvas);
    const texts = painted.texts?.map((each) =>
      withNamesThatFit(each, painted, position.players, names),
    );
    return { kind: "grid", border: "solid", name, column, ...painted, ...(texts && { texts }) };
  };
  const level = layout.levels[Number(position.settings[LEVEL_OPTION]) - 1];
  const grid = gridOf(board, "board", 0);
  // New fields come before a spread, for the reason given in `paint.ts`.
  const panels = titledBoard(
    level?.name ?? layout.title,
    layout.takesPointer ? { takesPointer: true, ...grid } : grid,
  );
  if (values.length > 0) panels.push({ kind: "values", name: "labels", column: 1, values });
  for (const [index, inset] of insets.entries())
    panels.push({ title: named(inset.title), ...gridOf(inset, `inset-${index}`, 1) });
  if (layout.hasLog)
    panels.push({ kind: "log", name: "log", column: 1, width: LOG_WIDTH, height: LOG_HEIGHT });
  return layout.hasCaption ? { panels, status: named(caption) } : { panels };
}
