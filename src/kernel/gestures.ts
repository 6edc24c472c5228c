// Gestures as actions.
import type { Action, Gesture } from "./game.ts";

export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

/** `from` is for a drag or a drop. */
export function gestureAt(gesture: Gesture, { x, y }: GridPoint, from?: GridPoint): Action {
  const phase = gesture === "drag" ? "drag" : "up";
  return { kind: "point", phase, x, y, gesture, ...(from && { from: { x: from.x, y: from.y } }) };
}

export function isSamePoint(a: GridPoint | undefined, b: GridPoint | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** A release, or the rest of a drag, is no move of its own: it is counted and undone with what began it. */
export function continuesMove(action: Action, previous: Action | undefined): boolean {
  if (action.kind !== "point") return action.kind === "release";
  if (action.from === undefined || previous?.kind !== "point") return false;
  return previous.gesture === "drag" && isSamePoint(previous.from, action.from);
}
