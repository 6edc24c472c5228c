// A grid: its cells on a canvas, and its ordinary text and its marks laid over that.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Motion } from "../../../arcade/slides.ts";
import { clamp } from "../../../common/clamp.ts";
import type { GridText } from "../../../kernel/frame.ts";
import type { GridPoint } from "../../../kernel/gestures.ts";
import { type Theme, useTheme } from "../theme.ts";
import { Animator } from "./animator.ts";
import { SMALLEST_SHAPED_CELL } from "./brush.ts";
import { cssColor, rgbOf, themeOn } from "./colors.ts";
import { type Board, GridPainter, marginOf } from "./paint-grid.ts";
import { type CellSize, cellSizeFor, spriteSides } from "./sprite-images.ts";
import { describeCursor, describeRows } from "./stand-ins.ts";
import { type Pointing, usePointing } from "./use-pointing.ts";

export interface GridCanvasProps {
  readonly board: Board;
  /** The most that a cell's side may be, in CSS pixels. Sprites may need it to be less. */
  readonly cell: number;
  /** A cell gets all of that side, and the picture is scaled smoothly to it. */
  readonly isSmooth?: boolean;
  /** Without one, it is decoration. */
  readonly label?: string;
  /** Without it, nothing slides and no sprite runs through its frames. */
  readonly motion?: Motion;
  readonly pointing?: Pointing;
}

/** A little more than an average letter's width, as a share of its height. */
const LETTER_WIDTH = 0.62;
/** So short a banner, such as a countdown's, is written large. */
const LONGEST_SHOUT = 3;

/** `most` and the result are in device pixels. Sprites come and go, and the board must not change its size each time. */
function useCellSize({ cells }: Board, most: number): CellSize {
  const [sides] = useState(() => new Set<number>());
  if (most >= SMALLEST_SHAPED_CELL) for (const side of spriteSides(cells)) sides.add(side);
  return cellSizeFor(most, [...sides]);
}

/** Rounding errors must not cost a pixel. */
function devicePixelsIn(cssPixels: number): number {
  return Math.max(Math.floor(cssPixels * devicePixelRatio + 1e-6), 1);
}

/** `cell` is in CSS pixels. Text shrinks where it would run off the board. */
function Texts(props: { board: Board; cell: number; theme: Theme }): JSX.Element {
  const { board, cell, theme } = props;
  const fitted = (text: string, cells: number, wished: number): number =>
    Math.max(Math.min(wished, (cells * cell) / (text.length * LETTER_WIDTH)), 9);
  const banner = ({ text, color, rgb = rgbOf(color, "dark") }: GridText): JSX.Element => {
    const isShout = text.length <= LONGEST_SHOUT;
    const wished = isShout ? 48 : clamp(0.7 * cell, 18, 32);
    const fontSize = Math.max(fitted(text, 0.9 * board.width, wished), 14);
    return (
      <p
        class={`under-${themeOn(rgb)} ${isShout ? "shout" : ""}`}
        style={{ color: cssColor(rgb), fontSize: `${fontSize}px` }}
      >
        {text}
      </p>
    );
  };
  const written = ({ text, color, rgb = rgbOf(color, theme), at }: GridText) => {
    if (!at) return null;
    const fontSize = fitted(text, board.width - at.x, clamp(0.6 * cell, 10, 30));
    const style = { ...placeOf(at, board), color: cssColor(rgb), fontSize: `${fontSize}px` };
    return (
      <p class="written" style={style}>
        {text}
      </p>
    );
  };
  return (
    <>
      {board.texts?.map(written)}
      <div class="banners" aria-live="polite">
        {board.texts?.filter(({ at }) => !at).map(banner)}
      </div>
    </>
  );
}

function placeOf({ x, y }: GridPoint, board: Board): Record<string, number> {
  return { "--x": x + marginOf(board), "--y": y + marginOf(board) };
}

export function GridCanvas(props: GridCanvasProps): JSX.Element {
  const { board, label, motion, pointing, isSmooth } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<GridPainter>(undefined);
  const [animator] = useState(() => new Animator());
  const [handlers, hovered] = usePointing(board, pointing);
  const rowsId = useId();
  const pageTheme = useTheme();
  const { backdrop, cursor } = board;
  const theme = backdrop === undefined ? pageTheme : themeOn(backdrop);
  const { painted: size, shown } = useCellSize(
    board,
    devicePixelsIn(props.cell * (isSmooth ? 2 : 1)),
  );
  const cell = isSmooth ? props.cell : shown / devicePixelRatio;
  const [columns, rows] = [board.width + marginOf(board), board.height + marginOf(board)];

  // A browser that is short of memory may wipe a canvas, and all its cells must then be painted again.
  const [wipes, setWipes] = useState(0);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    painter.current = new GridPainter(element, size, theme);
    element.oncontextrestored = () => setWipes(wipes + 1);
  }, [size, theme, board.width, board.height, marginOf(board), wipes]);
  useLayoutEffect(() => {
    const isLargeEnough = size >= SMALLEST_SHAPED_CELL;
    animator.show(painter.current as GridPainter, board, isLargeEnough ? motion : undefined);
    return () => animator.stop();
  }, [board, size, theme, motion, wipes]);

  // While a clock runs, the words would be out of date before they were read.
  const isDescribed =
    label !== undefined && motion !== undefined && (!motion.clock || motion.isCut);
  const cursorAt = cursor !== undefined && {
    x: cursor % board.width,
    y: Math.floor(cursor / board.width),
  };
  return (
    <div
      class={isSmooth || shown !== size ? "grid" : "grid crisp"}
      style={{
        "--cell": `${cell}px`,
        background: backdrop === undefined ? "" : cssColor(backdrop),
      }}
    >
      <canvas
        ref={canvas}
        class={pointing && (pointing.gestures ? "pointable zoomable" : "pointable")}
        width={columns * size}
        height={rows * size}
        style={{ width: `${columns * cell}px`, height: `${rows * cell}px` }}
        role={label ? "img" : undefined}
        aria-label={label}
        aria-describedby={isDescribed ? rowsId : undefined}
        {...handlers}
      >
        {isDescribed && <span id={rowsId}>{describeRows(board)}</span>}
      </canvas>
      {hovered && !cursorAt && <div class="mark hover" style={placeOf(hovered, board)} />}
      {pointing?.advised?.map((at, index) => (
        <div key={index} class="mark advised" style={placeOf(at, board)} />
      ))}
      {cursorAt && <div class="mark cursor" style={placeOf(cursorAt, board)} />}
      {label && <Texts board={board} cell={cell} theme={theme} />}
      {pointing?.gestures && (
        <span class="unseen" aria-live="polite">
          {describeCursor(board)}
        </span>
      )}
    </div>
  );
}
