// The moves that a search tries in a cartridge, and how a cartridge writes one.
import type { Action } from "../../kernel/game.ts";
import { type GridPoint, gestureAt } from "../../kernel/gestures.ts";
import { isList, itemsOf, sketch, Text, type Value } from "../../liscript/values.ts";
import { movesInControls } from "../../search/lookahead.ts";
import type { Declarations } from "../declarations/declarations.ts";
import { BadResult } from "../faults.ts";
import { type Board, columnOf, isOnBoard, isSpot, rowOf } from "../spots.ts";

/** A drag may go from any cell to any other, which is too many to try on a larger board. */
const MOST_CELLS_FOR_ANY_DRAG = 100;

function cellsOf({ width, height }: Board): GridPoint[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: index % width,
    y: Math.floor(index / width),
  }));
}

function gesturesOn(board: Board, { controls: { gestures = [] } }: Declarations): Action[] {
  const cells = gestures.length > 0 ? cellsOf(board) : [];
  return gestures.flatMap((gesture) => {
    if (gesture === "click" || gesture === "second")
      return cells.map((at) => gestureAt(gesture, at));
    if (cells.length > MOST_CELLS_FOR_ANY_DRAG) return [];
    return cells.flatMap((from) => cells.map((to) => gestureAt(gesture, to, from)));
  });
}

/** For a cartridge that does not list its legal moves: its buttons, its `buttons`, and each use of the pointer. */
export function everyMove(declarations: Declarations, board: Board, hasClock: boolean): Action[] {
  const { controls } = declarations;
  const held = (controls.needsReleases && hasClock ? controls.buttons : []).flatMap(
    ({ name }): Action[] => [
      { kind: "press", button: name, held: true },
      { kind: "release", button: name },
    ],
  );
  return [...movesInControls(controls), ...held, ...gesturesOn(board, declarations)];
}

/** Whether `everyMove` has all that a player could do. */
export function isEveryMoveKnown({ controls }: Declarations, { width, height }: Board): boolean {
  const { text, moves, gestures = [] } = controls;
  const hasDrags = gestures.includes("drag") || gestures.includes("drop");
  return (
    (text === undefined || moves !== undefined) &&
    !(hasDrags && width * height > MOST_CELLS_FOR_ANY_DRAG)
  );
}

/** Reads what `legal-moves` and `computer` give. Its methods throw a BadResult. */
export class MoveReader {
  readonly #declarations: Declarations;
  readonly #board: Board;
  /** By a button's name or a spot. */
  readonly #known = new Map<Value, Action>();

  constructor(declarations: Declarations, board: Board) {
    this.#declarations = declarations;
    this.#board = board;
    for (const { name } of declarations.controls.buttons)
      this.#known.set(declarations.keyValues.get(name) ?? name, {
        kind: "press",
        button: name,
        held: false,
      });
  }

  #cell(value: Value = null): GridPoint | undefined {
    return isSpot(value) && isOnBoard(value, this.#board)
      ? { x: columnOf(value), y: rowOf(value) }
      : undefined;
  }

  #gesture(value: Value): Action | undefined {
    const { gestures = [] } = this.#declarations.controls;
    const [first, second] = isList(value) ? itemsOf(value) : ["click", value];
    const [from, at] = [this.#cell(first), this.#cell(second)];
    const meant = from ? (["drop", "drag"] as const) : [first === "mark" ? "second" : first];
    const gesture = meant.map((each) => gestures.find((taken) => taken === each)).find(Boolean);
    return gesture && at && gestureAt(gesture, at, from);
  }

  move(value: Value): Action {
    const known = this.#known.get(value);
    if (known) return known;
    if (value instanceof Text && this.#declarations.controls.text !== undefined)
      return { kind: "text", text: value.value };
    const action = this.#gesture(value);
    if (action && typeof value === "number") this.#known.set(value, action);
    if (action) return action;
    const forms =
      "a button's name, a spot to click, (mark spot), (from to) for a drag, or a string to type";
    throw new BadResult(`gave ${sketch(value)}, which is no move of this game; a move is ${forms}`);
  }

  moves(list: Value): Action[] {
    if (!isList(list)) throw new BadResult(`must give a list of moves, but gave ${sketch(list)}`);
    const moves: Action[] = [];
    for (let cell = list; cell !== null; cell = cell.cdr) moves.push(this.move(cell.car));
    return moves;
  }
}
