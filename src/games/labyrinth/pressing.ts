// Play by keys and pointer.
import type { Button, PointerPhase, Seat } from "../../kernel/game.ts";
import type { Rng } from "../../kernel/rng.ts";
import { marked, padSize, pointedAt, sketchedMap, withNextMark, withPenMoved } from "./notepad.ts";
import {
  chooseStart,
  NO_GRENADES,
  objection,
  PASS,
  pass,
  type Result,
  submit,
  takeTurn,
  tooFewGrenades,
} from "./rules.ts";
import {
  cellRange,
  DIRECTIONS,
  type Direction,
  isCell,
  isInside,
  neighbor,
  spotAt,
} from "./spots.ts";
import {
  isChoosingStart,
  isHunt,
  type LabyrinthState,
  type Notepad,
  playerAt,
  withPlayer,
} from "./state.ts";

// The pen has keys of its own, so that no slip of mode can cost a turn.
export const BUTTONS: readonly Button[] = [
  { name: "up", label: "Go up", keys: ["up", "w"] },
  { name: "left", label: "Go left", keys: ["left", "a"] },
  { name: "down", label: "Go down", keys: ["down", "s"] },
  { name: "right", label: "Go right", keys: ["right", "d"] },
  { name: "grenade", label: "Aim a grenade", keys: ["g"], onlyWhen: { preset: "treasure" } },
  { name: "pass", label: "Pass", keys: ["z"] },
  { name: "submit", label: "Submit the notepad", keys: ["y"] },
  { name: "pen-up", label: "Pen up", keys: ["i"], repeats: true },
  { name: "pen-left", label: "Pen left", keys: ["j"], repeats: true },
  { name: "pen-down", label: "Pen down", keys: ["k"], repeats: true },
  { name: "pen-right", label: "Pen right", keys: ["l"], repeats: true },
  { name: "mark", label: "Next mark", keys: ["space", "enter"] },
  { name: "river", label: "Draw a river", keys: ["v"] },
  { name: "wall", label: "Draw a wall", keys: ["b"] },
  { name: "erase", label: "Erase", keys: ["x", "backspace"] },
];

export function withNotepad(state: LabyrinthState, seat: Seat, notepad: Notepad): Result {
  if (notepad === playerAt(state, seat).notepad) return { refused: "" };
  return { state: withPlayer(state, seat, { notepad }) };
}

function pressDirection(state: LabyrinthState, seat: Seat, direction: Direction): Result {
  const { notepad, isAiming, aimed } = playerAt(state, seat);
  if (isChoosingStart(state, seat)) {
    const pen = neighbor(notepad.pen, direction);
    return withNotepad(state, seat, isInside(state.maze, pen) ? { ...notepad, pen } : notepad);
  }
  // Whoever is drawing means the pen, whichever keys they reach for.
  if (notepad.tool) return withNotepad(state, seat, withPenMoved(state, notepad, direction));
  if (!isAiming) return takeTurn(state, seat, { before: aimed, move: direction, after: [] });
  return { state: withPlayer(state, seat, { isAiming: false, aimed: [...aimed, direction] }) };
}

/** A second press puts all the grenades away. */
function pressGrenade(state: LabyrinthState, seat: Seat): Result {
  const { isAiming, aimed, grenades, notepad } = playerAt(state, seat);
  const refusal = isHunt(state) ? objection(state, seat) : NO_GRENADES;
  if (refusal) return refusal;
  if (grenades === 0) return tooFewGrenades(grenades);
  if (isAiming || aimed.length === grenades) {
    return { state: withPlayer(state, seat, { isAiming: false, aimed: [] }) };
  }
  return {
    state: withPlayer(state, seat, { isAiming: true, notepad: { ...notepad, tool: null } }),
  };
}

function pressMark(state: LabyrinthState, seat: Seat): Result {
  const { notepad } = playerAt(state, seat);
  if (isChoosingStart(state, seat)) {
    if (isInside(state.maze, notepad.pen)) return chooseStart(state, seat, notepad.pen);
    return { refused: `Choose a cell from ${cellRange(state.maze)}.` };
  }
  if (notepad.tool) return withNotepad(state, seat, { ...notepad, tool: null });
  return withNotepad(state, seat, withNextMark(state, notepad, notepad.pen));
}

export function press(state: LabyrinthState, seat: Seat, button: string, rng: Rng): Result {
  const { notepad, aimed } = playerAt(state, seat);
  for (const direction of DIRECTIONS) {
    if (button === direction) return pressDirection(state, seat, direction);
    if (button !== `pen-${direction}`) continue;
    return withNotepad(state, seat, withPenMoved(state, notepad, direction));
  }
  switch (button) {
    case "grenade":
      return pressGrenade(state, seat);
    case "pass":
      if (aimed.length === 0) return pass(state, seat, rng);
      return takeTurn(state, seat, { ...PASS, before: aimed });
    case "submit":
      return submit(state, seat, () => sketchedMap(state, notepad));
    case "mark":
      return pressMark(state, seat);
    case "river":
    case "wall":
      return withNotepad(state, seat, {
        ...notepad,
        tool: notepad.tool === button ? null : button,
      });
    default:
      return withNotepad(state, seat, { ...marked(notepad, notepad.pen, null), tool: null });
  }
}

export function point(
  state: LabyrinthState,
  seat: Seat,
  { phase, x, y }: { readonly phase: PointerPhase; readonly x: number; readonly y: number },
): Result {
  const { notepad } = playerAt(state, seat);
  const { width, height } = padSize(state);
  const spot = spotAt(Math.min(x, 2 * width), Math.min(y, 2 * height));
  const isClick = phase === "up" && notepad.pressed === spot;
  if (isClick && isChoosingStart(state, seat) && isCell(spot) && isInside(state.maze, spot)) {
    return chooseStart(state, seat, spot);
  }
  return withNotepad(state, seat, pointedAt(state, notepad, phase, spot));
}
