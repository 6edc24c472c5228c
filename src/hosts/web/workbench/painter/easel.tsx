// The grid that is painted on, by pointer or by keys.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../../common/clamp.ts";
import { preventFling } from "../../board/fling.ts";
import { useSize } from "../../use-size.ts";
import { type Drawn, drawGrid } from "./drawing.ts";
import {
  afterStroke,
  cellAt,
  type Grid,
  type Point,
  type Stroke,
  type Tool,
  widthOf,
} from "./grid.ts";
import type { Looks } from "./looks.ts";

export interface Kit {
  readonly tool: Tool;
  /** The cell that is painted with. */
  readonly brush: string;
  readonly isMirrored: boolean;
}

interface Props {
  readonly grid: Grid;
  readonly looks: Looks;
  readonly blank: string;
  readonly kit: Kit;
  readonly cursor: Point;
  /** The cells at each edge that are not yet part of what is painted. */
  readonly margin: number;
  /** Says what a cell holds, for those who cannot see it. */
  describe(cell: string): string;
  onCursor(cursor: Point): void;
  onPick(cell: string): void;
  /** Once for each stroke, so that one undo takes it back. */
  onPaint(grid: Grid, cursor: Point): void;
}

const LARGEST_CELL = 44;
/** Smaller cells are hard to hit, so the easel offers to enlarge them and scroll. */
const SMALLEST_HANDY_CELL = 14;
const ZOOMED_CELL = 20;
/** Some browsers refuse a canvas with a longer side. */
const LONGEST_CANVAS_SIDE = 4096;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** By keys, these take one press at each end. */
const TWO_ENDED: readonly Tool[] = ["line", "box", "move"];

export function Easel(props: Props): JSX.Element {
  const { grid, looks, blank, kit, margin, onCursor } = props;
  const [width, height] = [widthOf(grid), grid.length];
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, width - 1),
    y: clamp(y, 0, height - 1),
  });
  const cursor = inside(props.cursor);
  const [room, space] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const marker = useRef<HTMLDivElement>(null);
  const drawn = useRef<Drawn>(undefined);
  // Several events can come between two paints, so the stroke cannot wait in the component's state.
  const stroke = useRef<Stroke>(undefined);
  const [, redraw] = useState({});
  const [isZoomed, setZoomed] = useState(false);
  const setStroke = (next: Stroke | undefined): void => {
    stroke.current = next;
    redraw({});
  };

  const fitting = Math.floor(Math.min((space?.width ?? 0) / width, (space?.height ?? 0) / height));
  const mayZoom = space !== undefined && fitting < SMALLEST_HANDY_CELL;
  const cell = isZoomed && mayZoom ? ZOOMED_CELL : clamp(fitting, 1, LARGEST_CELL);
  const shown = stroke.current ? afterStroke(grid, stroke.current) : grid;
  useLayoutEffect(() => {
    const most = Math.floor(LONGEST_CANVAS_SIDE / Math.max(width, height));
    const next = {
      grid: shown,
      looks,
      blank,
      size: Math.min(Math.round(cell * devicePixelRatio), most),
    };
    drawGrid(canvas.current as HTMLCanvasElement, next, drawn.current);
    drawn.current = next;
  });

  const strokeFrom = (at: Point, tool: Stroke["tool"]): Stroke => ({
    tool,
    cell: tool === "eraser" ? blank : kit.brush,
    isMirrored: kit.isMirrored,
    path: [at],
  });
  const begin = (at: Point, tool: Tool): void => {
    onCursor(at);
    if (tool === "pick") props.onPick(cellAt(grid, at) as string);
    else setStroke(strokeFrom(at, tool));
  };
  const extend = (to: Point): void => {
    const { current } = stroke;
    const last = current?.path.at(-1);
    if (!current || (last?.x === to.x && last.y === to.y)) return;
    setStroke({ ...current, path: [...current.path, to] });
    onCursor(to);
  };
  const finish = (): void => {
    const { current } = stroke;
    setStroke(undefined);
    if (current) props.onPaint(afterStroke(grid, current), current.path.at(-1) as Point);
  };

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return inside({
      x: Math.floor((clientX - left) / cell),
      y: Math.floor((clientY - top) / cell),
    });
  };
  const pointerDown = (event: PointerEvent): void => {
    // A second finger scrolls or zooms.
    if (!event.isPrimary || event.button === 1) {
      setStroke(undefined);
      return;
    }
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    begin(pointOf(event), event.button === 2 ? "eraser" : event.altKey ? "pick" : kit.tool);
  };

  const moveCursor = (step: Point, draws: boolean): void => {
    const next = inside({ x: cursor.x + step.x, y: cursor.y + step.y });
    if (draws && !stroke.current) begin(cursor, kit.tool === "eraser" ? "eraser" : "pencil");
    extend(next);
    onCursor(next);
    requestAnimationFrame(() =>
      marker.current?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  };
  const keyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const step = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) moveCursor(step, event.shiftKey);
    else if (key === "Escape" && stroke.current) setStroke(undefined);
    else if (key === "Delete" || key === "Backspace") {
      begin(cursor, "eraser");
      finish();
    } else if (key === " " || key === "Enter") {
      const wasBegun = stroke.current !== undefined;
      if (!wasBegun) begin(cursor, kit.tool);
      if (wasBegun || !TWO_ENDED.includes(kit.tool)) finish();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const keyUp = ({ key }: KeyboardEvent): void => {
    if (key === "Shift" && stroke.current && !TWO_ENDED.includes(stroke.current.tool)) finish();
  };

  const place = `Column ${cursor.x - margin}, row ${cursor.y - margin}`;
  return (
    <div class="easel">
      <div class="easel-room" ref={room}>
        <div
          class="easel-sheet"
          role="application"
          aria-label="Canvas"
          aria-describedby="painter-keys"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own
          tabIndex={0}
          style={{
            "--cell": `${cell}px`,
            "--margin": margin,
            width: `${width * cell}px`,
            height: `${height * cell}px`,
          }}
          data-lines={cell >= 6}
          onPointerDown={pointerDown}
          onPointerMove={(event) =>
            event.isPrimary && event.buttons !== 0 && extend(pointOf(event))
          }
          onPointerUp={finish}
          onPointerCancel={() => setStroke(undefined)}
          onTouchMove={(event) => stroke.current && preventFling(event)}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={keyDown}
          onKeyUp={keyUp}
          onBlur={() => setStroke(undefined)}
        >
          <canvas ref={canvas} />
          <div
            ref={marker}
            class="easel-cursor"
            style={{ translate: `${cursor.x * cell}px ${cursor.y * cell}px` }}
          />
        </div>
      </div>
      {mayZoom && (
        <button
          type="button"
          class="easel-zoom"
          aria-pressed={isZoomed}
          onClick={() => setZoomed(!isZoomed)}
        >
          Zoom
        </button>
      )}
      <p
        class="unseen"
        role="status"
      >{`${place}: ${props.describe(cellAt(shown, cursor) as string)}`}</p>
    </div>
  );
}
