import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PointerPhase } from "../../../kernel/game.ts";
import { useTheme } from "../theme.ts";
import { cellUnder, nearestNamed, nearestTarget } from "./aim.ts";
import { type Board, marginOf, paintGrid } from "./paint-grid.ts";

export type OnPoint = (phase: PointerPhase, x: number, y: number) => void;

export interface GridCanvasProps {
  readonly board: Board;
  /** A cell's side, in CSS pixels. */
  readonly cell: number;
  /** Without one, it is decoration. */
  readonly label?: string;
  readonly onPoint?: OnPoint;
}

export function GridCanvas({ board, cell, label, onPoint }: GridCanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dragged = useRef<string>(undefined);
  /** Those at the press, which hold until the release. */
  const targets = useRef<Board["targets"]>(undefined);
  const theme = useTheme();
  const size = Math.max(Math.floor(cell * devicePixelRatio), 1);
  const margin = marginOf(board);
  const [width, height] = [(board.width + margin) * size, (board.height + margin) * size];
  useLayoutEffect(
    () => paintGrid(canvas.current as HTMLCanvasElement, board, size, theme),
    [board, size, theme],
  );

  /** A drag that leaves the grid is held at its edge. */
  const point = (phase: PointerPhase) => (event: PointerEvent) => {
    const target = canvas.current as HTMLCanvasElement;
    if (!onPoint || !event.isPrimary || (phase === "down" ? event.button !== 0 : !dragged.current))
      return;
    const { left, top } = target.getBoundingClientRect();
    const inCells = (pixels: number): number => (pixels * devicePixelRatio) / size - margin;
    const [across, down] = [inCells(event.clientX - left), inCells(event.clientY - top)];
    const cellAt = (position: number, count: number, names?: readonly string[]): number => {
      const isFinger = event.pointerType === "touch";
      return isFinger && names ? nearestNamed(position, names) : cellUnder(position, count);
    };
    if (phase === "down") targets.current = board.targets;
    const [x, y] = targets.current?.length
      ? nearestTarget([across, down], targets.current, board.width)
      : [
          cellAt(across, board.width, board.rulers?.columns),
          cellAt(down, board.height, board.rulers?.rows),
        ];
    if (phase === "drag" && dragged.current === `${x},${y}`) return;
    if (phase === "down") target.setPointerCapture(event.pointerId);
    dragged.current = phase === "up" ? undefined : `${x},${y}`;
    onPoint(phase, x, y);
  };

  return (
    <canvas
      ref={canvas}
      class={onPoint && "pointable"}
      width={width}
      height={height}
      style={{ width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` }}
      role={label ? "img" : undefined}
      aria-label={label}
      onPointerDown={point("down")}
      onPointerMove={point("drag")}
      onPointerUp={point("up")}
      onPointerCancel={point("up")}
    />
  );
}
