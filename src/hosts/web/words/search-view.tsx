// A word search being solved before the visitor's eyes.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../../common/text.ts";
import type { Cell, Color } from "../../../kernel/frame.ts";
import { findColor } from "../../../words/find-color.ts";
import { cellIndex, positionsOf, type Span } from "../../../words/grid.ts";
import { beatsOf, beatsPerSecond } from "../../../words/pace.ts";
import type { Puzzle } from "../../../words/puzzle.ts";
import type { Solution, SolveOptions, WordMatch } from "../../../words/solve.ts";
import { type SearchStep, traceSearch } from "../../../words/trace.ts";
import { colorOf } from "../board/colors.ts";
import { GridCanvas } from "../board/grid-canvas.tsx";
import { useTheme } from "../theme.ts";
import { useSize } from "../use-size.ts";
import { useTicking } from "../use-ticking.ts";

const FRAMES_PER_SECOND = 60;
const MOST_BEATS_PER_FRAME = 5000;
const LARGEST_CELL = 38;
/** Beyond these, the letters could not be read and the list would have no end. */
const LONGEST_SIDE_SHOWN = 100;
const MOST_WORDS_LISTED = 500;
const MOST_MATCHES_SHOWN = 20_000;

export interface Search {
  readonly puzzle: Puzzle;
  readonly solution: Solution;
  readonly options: SolveOptions;
}

type Find = Pick<WordMatch, "word"> & Span;

interface Progress {
  readonly finds: readonly Find[];
  readonly step?: SearchStep;
  readonly beatsOwed: number;
  readonly isPaused: boolean;
  readonly isDone: boolean;
}

function allFinds(solution: Solution): Progress {
  const finds: Find[] = [];
  for (const match of solution.matches()) if (finds.push(match) === MOST_MATCHES_SHOWN) break;
  return { finds, beatsOwed: 0, isPaused: false, isDone: true };
}

function cellsOf(
  { grid }: Puzzle,
  { finds, step }: Progress,
  colorFor: (word: string) => Color,
): Cell[] {
  const cells = Array.from(
    grid.cells,
    (code): Cell => ({ shape: "none", color: "plain", text: grid.alphabet[code] }),
  );
  const mark = (span: Span, look: Pick<Cell, "shape" | "color">): void => {
    for (const position of positionsOf(span)) {
      const index = cellIndex(grid, position);
      cells[index] = { ...cells[index], ...look };
    }
  };
  for (const find of finds) mark(find, { shape: "block", color: colorFor(find.word) });
  if (step && step.kind !== "found")
    mark(step.probe, { shape: "cursor", color: step.kind === "dead-end" ? "red" : "yellow" });
  return cells;
}

export function SearchView({ puzzle, solution, options }: Search): JSX.Element {
  const { grid } = puzzle;
  const isShown = Math.max(grid.rows, grid.cols) <= LONGEST_SIDE_SHOWN;
  const { steps, pace, order } = useMemo(
    () => ({
      steps: traceSearch(puzzle, options),
      pace: isShown
        ? Math.min(beatsPerSecond(puzzle, options) / FRAMES_PER_SECOND, MOST_BEATS_PER_FRAME)
        : 0,
      order: new Map(solution.found.map((word, index) => [word, index])),
    }),
    [],
  );
  const tick = (progress: Progress): Progress => {
    let { step, finds } = progress;
    let beatsOwed = progress.beatsOwed + pace;
    while (beatsOwed > 0) {
      const next = steps.next();
      if (next.done || finds.length > MOST_MATCHES_SHOWN) return allFinds(solution);
      const { words, probe } = next.value;
      step = next.value;
      if (words.length > 0) finds = [...finds, ...words.map((word) => ({ word, ...probe }))];
      beatsOwed -= beatsOf(step);
    }
    return { ...progress, step, finds, beatsOwed };
  };
  const isAnimated = isShown && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [progress, change] = useTicking<Progress>(
    () =>
      isAnimated ? { finds: [], beatsOwed: 0, isPaused: false, isDone: false } : allFinds(solution),
    { rate: ({ isPaused, isDone }) => (isPaused || isDone ? null : FRAMES_PER_SECOND), tick },
  );
  const [room, size] = useSize();
  const theme = useTheme();
  const colorFor = (word: string): Color => findColor(order.get(word) ?? 0);
  const firstFinds = new Map(progress.finds.toReversed().map((find) => [find.word, find]));
  const words = [...solution.found, ...solution.missing];
  const numbers = (count: number): string[] =>
    Array.from({ length: count }, (_, index) => String(index + 1));
  const rulers = { columns: numbers(grid.cols), rows: numbers(grid.rows) };

  const placeOf = (word: string): string => {
    const find = firstFinds.get(word);
    if (find) return `row ${find.start.row + 1}, column ${find.start.col + 1}, ${find.direction}`;
    return progress.isDone && !order.has(word) ? "not in the grid" : "";
  };
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grows" aria-live="polite">
          {progress.isDone
            ? `Found ${solution.found.length} of ${counted(words.length, "word")}`
            : "Searching…"}
        </h2>
        {!progress.isDone && (
          <>
            <button
              type="button"
              onClick={() => change((now) => ({ ...now, isPaused: !now.isPaused }))}
            >
              {progress.isPaused ? "Go on" : "Pause"}
            </button>
            <button type="button" onClick={() => change(() => allFinds(solution))}>
              Skip to the end
            </button>
          </>
        )}
      </div>
      <div ref={room} class="search-grid">
        {size && isShown && (
          <GridCanvas
            label="The grid"
            cell={Math.min(size.width / (grid.cols + 1), LARGEST_CELL)}
            board={{
              width: grid.cols,
              height: grid.rows,
              rulers,
              cells: cellsOf(puzzle, progress, colorFor),
            }}
          />
        )}
      </div>
      <ul class="finds">
        {words.slice(0, MOST_WORDS_LISTED).map((word) => (
          <li
            key={word}
            style={{
              "--ink": firstFinds.has(word) ? colorOf(colorFor(word), theme) : "transparent",
            }}
          >
            <strong>{word}</strong> <span class="muted">{placeOf(word)}</span>
          </li>
        ))}
      </ul>
      {words.length > MOST_WORDS_LISTED && (
        <p class="muted">These are the first {MOST_WORDS_LISTED}. playfold solve lists all.</p>
      )}
    </div>
  );
}
