// The frame. Outside practice, nothing here may look at the map or at a position before the end.

import { counted } from "../../common/text.ts";
import type { Frame, LogPanel, Panel, TextPanel } from "../../kernel/frame.ts";
import type { Seat, Viewer } from "../../kernel/game.ts";
import { playerName, type SeatNames, wordsOf } from "../../kernel/phrase.ts";
import { outcome } from "./ending.ts";
import { mapGrid, notepadGrid, seatColor } from "./grids.ts";
import type { Answer } from "./maze.ts";
import { describeFeatures } from "./options.ts";
import { pathsPanel } from "./paths.ts";
import { classicLegend, huntLegend } from "./scenery.ts";
import { cellName } from "./spots.ts";
import {
  hasStarted,
  isHunt,
  type LabyrinthState,
  type Player,
  playerAt,
  SUBMISSIONS,
} from "./state.ts";

// The layout aims at a window of 80 by 24, less two lines of status and the host's own line.
const HEIGHT = 21;
const LOG_WIDTH = 29;
const FEWEST_LOG_LINES = 3;
const FEWEST_PATH_LINES = 4;
const WIDEST_BESIDE_NOTEPAD = 6;
const RECALLED_MOVES = 12;
const BORDER_LINES = 2;

const MOVE_KEYS = { up: "w", down: "s", left: "a", right: "d" } as const;
/** A pit's is its number. */
const ANSWER_MARKS: Partial<Record<Answer, string>> = {
  land: "+",
  wall: "#",
  river: "~",
  arsenal: "A",
  exit: "E",
};

type Line = TextPanel["lines"][number];

/** With its ruler and its border. */
const gridHeight = ({ maze }: LabyrinthState): number => 2 * maze.height + 2 + BORDER_LINES;

function standing(state: LabyrinthState, player: Player): string {
  if (player.isOut) return "out";
  if (!isHunt(state)) return `${counted(SUBMISSIONS - player.wrongMaps, "try", "tries")} left`;
  return counted(player.grenades, "grenade") + (player.carrying ? ", a treasure" : "");
}

function ownLine(state: LabyrinthState, player: Player): string {
  const start =
    player.knowsStart && player.path[0] ? `From ${cellName(player.path[0].entered)}, ` : "";
  return `${start}${counted(player.turns, "turn")}, ${standing(state, player)}`;
}

/** Such as "a+ w# d~": each move's key and its answer, which others' moves push out of the log. */
function recalled({ path }: Player): string {
  const moves = path.flatMap(({ direction, answer }) =>
    direction ? MOVE_KEYS[direction] + (ANSWER_MARKS[answer] ?? answer.slice(-1)) : [],
  );
  return `Lately: ${moves.slice(-RECALLED_MOVES).join(" ") || "no moves"}`;
}

function ownLines(state: LabyrinthState, viewer: Viewer): Line[] {
  if (viewer === "spectator") return [];
  const player = playerAt(state, viewer);
  const history = state.players.length > 1 ? [recalled(player)] : [];
  return [ownLine(state, player), ...history].map((text) => ({ text }));
}

function reminders(state: LabyrinthState): Line[] {
  const classic = { text: "+ land  ~ < > ^ v river  o mouth  1 pit", legend: classicLegend() };
  const hunt = isHunt(state)
    ? [{ text: "T treasure  A arsenal  M mirror  E exit", legend: huntLegend() }]
    : [];
  const lines = [{ text: describeFeatures(state.options) }, classic, ...hunt];
  return lines.map((line) => ({ ...line, color: "gray" }));
}

/** Where not everyone fits, those whose turns come next. */
function rivalLines(state: LabyrinthState, viewer: Viewer, room: number, names: SeatNames): Line[] {
  const { players, turn } = state;
  const rivals = players
    .map((_, offset) => (turn + offset) % players.length)
    .filter((seat) => seat !== viewer);
  return rivals.slice(0, room).map((seat) => ({
    text: `${names(seat)}: ${standing(state, playerAt(state, seat))}`,
    color: seatColor(seat),
  }));
}

function factsPanel(state: LabyrinthState, viewer: Viewer, names: SeatNames): TextPanel {
  const room = Math.max(1, HEIGHT - gridHeight(state));
  const own = ownLines(state, viewer);
  const lines = [...own, ...reminders(state)].slice(0, room);
  const rivals = rivalLines(state, viewer, room - lines.length, names);
  return { kind: "text", name: "facts", column: 0, lines: [...lines, ...rivals] };
}

function logPanel(state: LabyrinthState, isUnderMap: boolean): LogPanel {
  const room = HEIGHT - BORDER_LINES - (isUnderMap ? gridHeight(state) : 0);
  const height = Math.max(FEWEST_LOG_LINES, room);
  return { kind: "log", name: "log", column: 1, title: "Answers", width: LOG_WIDTH, height };
}

function prompt(state: LabyrinthState, seat: Seat): string {
  const player = playerAt(state, seat);
  if (!hasStarted(player)) return "Choose a cell to start on, or pass for a random one.";
  if (player.notepad.tool === "river" && player.notepad.pressed === null)
    return "Move the pen downstream, and mark the mouth to stop.";
  if (player.notepad.tool === "wall")
    return "On which side of the pen is the wall? Or point at it.";
  if (player.isAiming) return "Which way does the grenade go?";
  if (player.aimed.length > 0) return `Aimed ${player.aimed.join(", ")}. Move or pass to throw.`;
  return isHunt(state) ? "Move, throw a grenade or pass." : "Move, or submit the map.";
}

function status(state: LabyrinthState, viewer: Viewer, names: SeatNames): string {
  if (state.players.length === 1 && viewer !== "spectator") return prompt(state, viewer);
  const whose = `${names(state.turn)}'s turn.`;
  return viewer === state.turn ? `${whose} ${prompt(state, viewer)}` : whose;
}

function notepadPanels(state: LabyrinthState, viewer: Viewer, names: SeatNames): Panel[] {
  if (viewer === "spectator") return [];
  const title = state.players.length === 1 ? "Notepad" : `${names(viewer)}'s notepad`;
  return [notepadGrid(state, playerAt(state, viewer).notepad, title)];
}

/** Someone alone can hold their sketch against the map. Several need the room for their paths. */
function finalPanels(state: LabyrinthState, viewer: Viewer, names: SeatNames): Panel[] {
  const spare = HEIGHT - 1 - gridHeight(state);
  const fits = spare >= FEWEST_PATH_LINES && state.maze.width <= WIDEST_BESIDE_NOTEPAD;
  if (state.players.length > 1 || !fits) return [pathsPanel(state, HEIGHT - 1, names)];
  return [...notepadPanels(state, viewer, names), pathsPanel(state, spare, names)];
}

export function view(state: LabyrinthState, viewer: Viewer, names: SeatNames = playerName): Frame {
  const ending = outcome(state);
  const own = ending
    ? finalPanels(state, viewer, names)
    : [...notepadPanels(state, viewer, names), factsPanel(state, viewer, names)];
  const showsMap = ending !== null || state.options.practice === "on";
  // A tall map leaves no room for a log, which matters less than the map once the game is over.
  const hasLog = !ending || gridHeight(state) + BORDER_LINES + FEWEST_LOG_LINES <= HEIGHT;
  return {
    panels: [
      ...own,
      ...(showsMap ? [mapGrid(state, ending !== null)] : []),
      ...(hasLog ? [logPanel(state, showsMap)] : []),
    ],
    status: ending ? wordsOf(ending, names) : status(state, viewer, names),
  };
}
