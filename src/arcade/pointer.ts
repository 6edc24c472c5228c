// Turns what a pointer does into a game's gestures, and stands in for one with a cursor that keys move.
import { clamp } from "../common/clamp.ts";
import type { Frame, GridPanel } from "../kernel/frame.ts";
import type { Action, Button, Controls, Gesture, PointerPhase } from "../kernel/game.ts";
import { type GridPoint, gestureAt, isSamePoint } from "../kernel/gestures.ts";

const STEPS: Readonly<Record<string, GridPoint>> = {
  "cursor-up": { x: 0, y: -1 },
  "cursor-down": { x: 0, y: 1 },
  "cursor-left": { x: -1, y: 0 },
  "cursor-right": { x: 1, y: 0 },
};

/** A game's own buttons get their keys first, so each of these has digits too, as on a number pad. */
const MOVING_BUTTONS: readonly Button[] = [
  { name: "cursor-up", label: "Cursor up", keys: ["up", "w", "k", "8"], repeats: true },
  { name: "cursor-down", label: "Cursor down", keys: ["down", "s", "j", "2"], repeats: true },
  { name: "cursor-left", label: "Cursor left", keys: ["left", "a", "h", "4"], repeats: true },
  { name: "cursor-right", label: "Cursor right", keys: ["right", "d", "l", "6"], repeats: true },
];
const CLICK: Button = { name: "click", label: "Click", keys: ["space", "enter", "5"] };
const SECOND: Button = { name: "right-click", label: "Right-click", keys: ["f", "x", "0"] };
const GRAB: Button = { name: "grab", label: "Grab or drop", keys: ["space", "enter", "g"] };

/** The buttons that stand in for a pointer. Empty for a game without gestures. */
export function cursorButtons({ gestures = [] }: Controls): Button[] {
  if (gestures.length === 0) return [];
  return [
    ...MOVING_BUTTONS,
    ...(gestures.includes("click") ? [CLICK] : []),
    ...(gestures.includes("second") ? [SECOND] : []),
    ...(gestures.includes("drag") || gestures.includes("drop") ? [GRAB] : []),
  ];
}

function boardIn({ panels }: Frame): GridPanel | undefined {
  return panels.find((panel): panel is GridPanel => panel.kind === "grid" && !!panel.takesPointer);
}

/** Its methods give the actions to send, which may include gestures that the game does not take. */
export class Pointer {
  /** A mouse hides the cursor, and a key brings it back. */
  #showsCursor: boolean;
  /** In the middle of the board until it is moved. */
  #at: GridPoint | undefined;
  #press: { readonly from: GridPoint; hasLeft: boolean } | undefined;

  constructor(showsCursor: boolean) {
    this.#showsCursor = showsCursor;
  }

  /** Forgets a press, so that its release does nothing. */
  cancel(): void {
    this.#press = undefined;
  }

  point(phase: PointerPhase, at: GridPoint): Action[] {
    this.#showsCursor = false;
    if (phase === "down") this.#press = undefined;
    const dragged = this.#moveTo(at);
    if (phase === "down") this.#press = { from: at, hasLeft: false };
    return phase === "up" ? [...dragged, ...this.#release(at, "click")] : dragged;
  }

  pointSecond(at: GridPoint): Action[] {
    this.#showsCursor = false;
    this.#press = undefined;
    this.#at = at;
    return [gestureAt("second", at)];
  }

  #moveTo(at: GridPoint): Action[] {
    const press = this.#press;
    const hasMoved = !isSamePoint(at, this.#at);
    this.#at = at;
    if (!press || !hasMoved) return [];
    press.hasLeft = true;
    return [gestureAt("drag", at, press.from)];
  }

  #release(at: GridPoint, inPlace?: Gesture): Action[] {
    const press = this.#press;
    this.#press = undefined;
    if (press?.hasLeft) return [gestureAt("drop", at, press.from)];
    return press && inPlace ? [gestureAt(inPlace, at)] : [];
  }

  #cursorOn({ width, height }: GridPanel, step: GridPoint = { x: 0, y: 0 }): GridPoint {
    const { x, y } = this.#at ?? { x: Math.floor(width / 2), y: Math.floor(height / 2) };
    return { x: clamp(x + step.x, 0, width - 1), y: clamp(y + step.y, 0, height - 1) };
  }

  /** One of the `cursorButtons`. While the cursor is hidden, a click only shows where it would fall. */
  useKey(button: string, frame: Frame): Action[] {
    const board = boardIn(frame);
    const wasShown = this.#showsCursor;
    this.#showsCursor = true;
    if (!board) return [];
    const at = this.#cursorOn(board, STEPS[button]);
    if (button in STEPS) return this.#moveTo(at);
    if (!wasShown) return [];
    if (button !== GRAB.name) return [gestureAt(button === CLICK.name ? "click" : "second", at)];
    if (this.#press) return this.#release(at);
    this.#at = at;
    this.#press = { from: at, hasLeft: false };
    return [];
  }

  withCursor(frame: Frame): Frame {
    const board = this.#showsCursor ? boardIn(frame) : undefined;
    if (!board) return frame;
    const { x, y } = this.#cursorOn(board);
    const marked = { ...board, cursor: y * board.width + x };
    return { ...frame, panels: frame.panels.map((panel) => (panel === board ? marked : panel)) };
  }
}
