// What a mouse, a finger or a pen does on a grid's canvas.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Gesture, PointerPhase } from "../../../kernel/game.ts";
import { type GridPoint, isSamePoint } from "../../../kernel/gestures.ts";
import { cellsBetween, cellUnder, nearestNamed, nearestTarget } from "./aim.ts";
import { preventFling } from "./fling.ts";
import { type Board, marginOf } from "./paint-grid.ts";

/** The members are those of the Controller, and of the game's controls. */
export interface Pointing {
  /** The cells that a hint advises: one to click, or the two ends of a drag. */
  readonly advised?: readonly GridPoint[];
  readonly gestures?: readonly Gesture[];
  point(phase: PointerPhase, x: number, y: number): void;
  pointSecond(x: number, y: number): void;
  cancelPoint(): void;
}

interface Press {
  readonly began: PointerEvent;
  /** Those at the press, which hold until the release. */
  readonly targets: Board["targets"];
  at: GridPoint;
  hasMoved: boolean;
}

type Handlers = Record<
  `onPointer${"Down" | "Move" | "Up" | "Cancel" | "Leave"}`,
  (event: PointerEvent) => void
> & { onContextMenu(event: Event): void; onTouchMove(event: TouchEvent): void };

const LONG_PRESS_MILLISECONDS = 380;
/** A finger wobbles by this many CSS pixels in what is meant as a tap. */
const WOBBLE = 10;
const RIGHT_BUTTON = 2;

/** In cells from the grid's top left corner. */
function positionOf(event: PointerEvent, board: Board): [across: number, down: number] {
  const { left, top, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  const margin = marginOf(board);
  const cell = width / (board.width + margin);
  return [(event.clientX - left) / cell - margin, (event.clientY - top) / cell - margin];
}

function isOnBoard(event: PointerEvent, board: Board): boolean {
  const [across, down] = positionOf(event, board);
  return across >= 0 && down >= 0 && across < board.width && down < board.height;
}

/** A drag that leaves the grid is held at its edge. */
function cellOf(event: PointerEvent, board: Board, targets: Board["targets"]): GridPoint {
  const [across, down] = positionOf(event, board);
  const along = (position: number, count: number, names?: readonly string[]): number =>
    event.pointerType === "touch" && names
      ? nearestNamed(position, names)
      : cellUnder(position, count);
  const [x, y] = targets?.length
    ? nearestTarget([across, down], targets, board.width)
    : [
        along(across, board.width, board.rulers?.columns),
        along(down, board.height, board.rulers?.rows),
      ];
  return { x, y };
}

/** Gives the canvas's handlers, and the cell that a mouse is over. */
export function usePointing(board: Board, pointing?: Pointing): [Handlers?, GridPoint?] {
  const press = useRef<Press>(undefined);
  const longPress = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [hovered, setHovered] = useState<GridPoint>();
  const endPress = (): void => {
    clearTimeout(longPress.current);
    press.current = undefined;
  };
  useLayoutEffect(() => endPress, []);
  if (!pointing) return [];
  const { gestures } = pointing;
  const hasSecond = gestures?.includes("second");
  const pressOf = ({ pointerId }: PointerEvent): Press | undefined =>
    press.current?.began.pointerId === pointerId ? press.current : undefined;

  const begin = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    endPress();
    const at = cellOf(event, board, board.targets);
    // A Mac has Control and a click for the second button.
    if (event.button === RIGHT_BUTTON || (event.ctrlKey && hasSecond)) {
      if (hasSecond) pointing.pointSecond(at.x, at.y);
      return;
    }
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    press.current = { began: event, targets: board.targets, at, hasMoved: false };
    pointing.point("down", at.x, at.y);
    if (!hasSecond || event.pointerType === "mouse") return;
    longPress.current = setTimeout(() => {
      endPress();
      pointing.pointSecond(at.x, at.y);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    }, LONG_PRESS_MILLISECONDS);
  };

  const drag = (event: PointerEvent, held: Press): void => {
    const { began } = held;
    const travel = Math.hypot(event.clientX - began.clientX, event.clientY - began.clientY);
    held.hasMoved ||= travel > (event.pointerType === "mouse" || !gestures ? 0 : WOBBLE);
    if (!held.hasMoved) return;
    clearTimeout(longPress.current);
    const [from, to] = [held.at, cellOf(event, board, held.targets)];
    if (isSamePoint(from, to)) return;
    held.at = to;
    for (const { x, y } of gestures ? cellsBetween(from, to) : [to]) pointing.point("drag", x, y);
  };

  const move = (event: PointerEvent): void => {
    const held = pressOf(event);
    if (held) drag(event, held);
    const isOver = event.pointerType !== "touch" && isOnBoard(event, board);
    const over = isOver ? cellOf(event, board, board.targets) : undefined;
    if (!isSamePoint(over, hovered)) setHovered(over);
  };

  /** As with any button, a click is given up by letting go elsewhere. A game without gestures must get its `up`. */
  const end = (event: PointerEvent): void => {
    const held = pressOf(event);
    if (!held) return;
    const isCancelled = event.type === "pointercancel";
    if (!isCancelled) drag(event, held);
    endPress();
    const isAway = held.hasMoved && !isOnBoard(event, board) && !gestures?.includes("drop");
    if (gestures && (isCancelled || isAway)) pointing.cancelPoint();
    else pointing.point("up", held.at.x, held.at.y);
  };

  const handlers: Handlers = {
    onPointerDown: begin,
    onPointerMove: move,
    onPointerUp: end,
    onPointerCancel: end,
    onPointerLeave: () => setHovered(undefined),
    onTouchMove: (event) => press.current?.hasMoved && preventFling(event),
    onContextMenu: (event) => event.preventDefault(),
  };
  return [handlers, hovered];
}
