import { capitalized, clockTime, grouped } from "../../common/text.ts";
import type {
  Cell,
  Color,
  Frame,
  GridPanel,
  Layer,
  Panel,
  TextPanel,
  ValuesPanel,
} from "../../kernel/frame.ts";
import type { Seat } from "../../kernel/game.ts";
import { playerName } from "../../kernel/phrase.ts";
import { upcoming } from "./bag.ts";
import { namesFor } from "./clears.ts";
import { TICKS_PER_SECOND } from "./falling.ts";
import { pendingRows } from "./garbage.ts";
import { dropped, EMPTY, VISIBLE_ROWS, WIDTH } from "./matrix.ts";
import { levelOf, lineGoal, mayUndoDefeat, outcome, rowsLeftToDig, ULTRA_TICKS } from "./modes.ts";
import { cellsOf, type Kind, type Piece, spawned } from "./pieces.ts";
import type { Player } from "./player.ts";
import { playerAt, type TetrisState } from "./state.ts";
import { EMPTY_TALLY } from "./tally.ts";

const COLORS: Readonly<Record<Kind, Color>> = {
  I: "cyan",
  J: "blue",
  L: "orange",
  O: "yellow",
  S: "lime",
  T: "purple",
  Z: "red",
};

const NOTHING: Cell = { shape: "none", color: "plain" };
const FLOOR: Cell = { shape: "floor", color: "gray" };
const RUBBLE: Cell = { shape: "block", color: "gray" };
const THREAT: Cell = { shape: "wall", color: "red" };
const BLOCKS = new Map(
  Object.entries(COLORS).map(([kind, color]): [string, Cell] => [kind, { shape: "block", color }]),
);

// One row above the well, so that the whole of a new piece shows.
const SHOWN_ROWS = VISIBLE_ROWS + 1;
const TRAY_WIDTH = 4;
const ROWS_PER_TRAY_PIECE = 3;
/** For the middle of a row. Its ends last longer. */
const BURST_TICKS = 11;
const ANNOUNCEMENT_TICKS = 2 * TICKS_PER_SECOND;

/** Draws a piece on cells that run from the top left. What is above them is left out. */
function stamp(cells: Cell[], width: number, piece: Piece, cell: Cell): void {
  const height = cells.length / width;
  for (const [x, y] of cellsOf(piece)) if (y < height) cells[(height - 1 - y) * width + x] = cell;
}

function blockFor(mark: string): Cell {
  return BLOCKS.get(mark) ?? RUBBLE;
}

/** A block of a cleared row flashes and shrinks away, from the middle of the row outward. */
function burst(mark: string, x: number, age: number): Layer | undefined {
  const { color } = blockFor(mark);
  const left = BURST_TICKS - age + 2 * Math.floor(Math.abs(x - (WIDTH - 1) / 2));
  if (left > 6) return { shape: "block", color: "plain" };
  return left > 0 ? { shape: left > 3 ? "disc" : "floor", color } : undefined;
}

/** The stack has already come down, and play goes on, so this lies over it for only a moment. */
function drawClear(cells: Cell[], state: TetrisState, { announcement, tally }: Player): void {
  if (!announcement?.clear.lines || !tally || outcome(state)) return;
  const age = state.ticks - announcement.tick;
  if (age > BURST_TICKS + WIDTH) return;
  for (const [y, row] of Object.entries(tally.cleared))
    for (const [x, mark] of [...row].entries()) {
      const index = (SHOWN_ROWS - 1 - Number(y)) * WIDTH + x;
      const [under, over] = [cells[index], burst(mark, x, age)];
      if (under && over) cells[index] = { ...under, layers: [over] };
    }
}

function well(
  state: TetrisState,
  player: Player,
  name: string,
  column: number,
  title?: string,
): GridPanel {
  const { matrix, falling } = player;
  const cells: Cell[] = [];
  for (let y = SHOWN_ROWS - 1; y >= 0; y--) {
    for (let x = 0; x < WIDTH; x++) {
      const mark = matrix[y]?.[x] ?? EMPTY;
      if (mark !== EMPTY) cells.push(blockFor(mark));
      else cells.push(y < VISIBLE_ROWS ? FLOOR : NOTHING);
    }
  }
  const piece = falling?.piece;
  if (piece)
    stamp(cells, WIDTH, dropped(matrix, piece), { shape: "outline", color: COLORS[piece.kind] });
  drawClear(cells, state, player);
  if (piece) stamp(cells, WIDTH, piece, blockFor(piece.kind));
  return {
    kind: "grid",
    name,
    column,
    title,
    width: WIDTH,
    height: SHOWN_ROWS,
    cells,
    border: "solid",
  };
}

function tray(
  title: string,
  column: number,
  kinds: readonly (Kind | null)[],
  isSpent = false,
): GridPanel {
  const height = kinds.length * ROWS_PER_TRAY_PIECE - 1;
  const cells = new Array<Cell>(TRAY_WIDTH * height).fill(NOTHING);
  for (const [index, kind] of kinds.entries()) {
    if (!kind) continue;
    const piece = spawned(kind, height - 2 - index * ROWS_PER_TRAY_PIECE);
    const cell: Cell = isSpent ? { shape: "outline", color: COLORS[kind] } : blockFor(kind);
    stamp(cells, TRAY_WIDTH, { ...piece, x: kind === "O" ? 1 : 0 }, cell);
  }
  return {
    kind: "grid",
    name: title.toLowerCase(),
    column,
    title,
    width: TRAY_WIDTH,
    height,
    cells,
    border: "solid",
  };
}

/** A bar as high as the garbage on its way. Its extra row stands beside the well's top border. */
function meter(player: Player, column: number): GridPanel {
  const height = SHOWN_ROWS + 1;
  const rows = pendingRows(player.incoming);
  const cells = Array.from({ length: height }, (_, y) => (height - y <= rows ? THREAT : NOTHING));
  return { kind: "grid", name: "incoming", column, width: 1, height, cells, border: "none" };
}

function time({ options, ticks }: TetrisState): string {
  if (options.mode === "ultra")
    return clockTime(Math.ceil((ULTRA_TICKS - ticks) / TICKS_PER_SECOND));
  const isRace = options.mode === "sprint" || options.mode === "dig";
  return clockTime(ticks / TICKS_PER_SECOND, isRace ? 1 : 0);
}

/** In four characters, so that the panel keeps its width. */
function rate(value: number): string {
  return value.toFixed(value < 9.995 ? 2 : value < 99.95 ? 1 : 0);
}

function figures(state: TetrisState, player: Player): ValuesPanel {
  const { options } = state;
  const goal = lineGoal(options);
  const { keys, faults, attack } = player.tally ?? EMPTY_TALLY;
  const seconds = Math.max(1, player.lastLockTick / TICKS_PER_SECOND);
  const values = [
    // With commas, seven digits would widen the panel and push the well aside.
    { label: "Score", value: player.score < 1e6 ? grouped(player.score) : String(player.score) },
    { label: "Level", value: String(levelOf(options, player)) },
    { label: "Lines", value: goal === null ? grouped(player.lines) : `${player.lines}/${goal}` },
    { label: "Time", value: time(state) },
    { label: "Pieces/s", value: rate(player.pieces / seconds) },
    { label: "KPP", value: rate(keys / Math.max(1, player.pieces)) },
    { label: "Finesse", value: grouped(faults) },
    { label: "APM", value: rate((60 * attack) / seconds) },
  ];
  if (options.mode === "dig")
    values.push({ label: "To dig", value: grouped(rowsLeftToDig(state)) });
  if (options.mode === "versus") values.push({ label: "Sent", value: grouped(player.sent) });
  const title = capitalized(options.mode);
  return { kind: "values", name: "figures", column: 0, title, values };
}

function announcement(state: TetrisState, { announcement: latest }: Player): TextPanel {
  if (mayUndoDefeat(state)) {
    const lines = ["Topped out.", "Undo, or hard", "drop to end."].map(
      (text) => ({ text, color: "orange" }) as const,
    );
    return { kind: "text", name: "clear", column: 0, lines };
  }
  const clear = latest && state.ticks - latest.tick < ANNOUNCEMENT_TICKS ? latest.clear : null;
  const isSpecial = clear && (clear.perfect || clear.spin !== "none" || clear.lines === 4);
  const color = isSpecial ? "yellow" : "gray";
  const lines = (clear ? namesFor(clear) : []).map((text) => ({ text, color }) as const);
  return { kind: "text", name: "clear", column: 0, lines };
}

export function view(state: TetrisState, viewer: Seat | "spectator", names = playerName): Frame {
  const seat = viewer === "spectator" ? 0 : viewer;
  const player = playerAt(state, seat);
  const panels: Panel[] = [
    tray("Hold", 0, [player.hold], !player.mayHold),
    figures(state, player),
    announcement(state, player),
    well(state, player, "well", 1),
    tray("Next", 3, upcoming(player.bag)),
  ];
  const rival = state.players[1 - seat];
  if (rival) {
    // A seat that was given to somebody has a name, and need not be the game's own opponent.
    const name = names(1) === playerName(1) ? `Bot: ${state.options.opponent}` : names(1);
    const title = seat === 0 ? name : "Rival";
    panels.push(meter(player, 2), well(state, rival, "rival", 4, title));
  }
  return { panels };
}
