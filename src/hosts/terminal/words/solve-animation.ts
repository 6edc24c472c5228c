// A scene that shows the search at work.

import type { Size } from "../../../common/size.ts";
import type { Color } from "../../../kernel/frame.ts";
import { findColor } from "../../../words/find-color.ts";
import { cellIndex, letterAt, type Position, positionsOf } from "../../../words/grid.ts";
import { beatsOf, beatsPerSecond } from "../../../words/pace.ts";
import type { Puzzle } from "../../../words/puzzle.ts";
import type { Solution, SolveOptions } from "../../../words/solve.ts";
import { type SearchStep, traceSearch } from "../../../words/trace.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import {
  above,
  beside,
  cropped,
  type Picture,
  space,
  text,
  widened,
  widest,
} from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";
import { type Hint, hintLine, progressBar } from "../drawing/widgets.ts";
import type { Scene, Surroundings } from "../scene.ts";
import { type CellLook, drawLetterGrid, fitView } from "./solve-grid.ts";

const TICKS_PER_SECOND = 60;
const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];

const ENDING_SECONDS = 1;
/** More would hold up the keys. */
const MAX_BEATS_PER_TICK = 5_000;

const MAX_LIST_COLUMN = 20;
const WORDS_TO_MEASURE = 1_000;
const MIN_WIDTH = 40;
const LIST_GAP = 3;
/** The title, the status, the progress bar and the hints. */
const CHROME_HEIGHT = 4;

export class SolveAnimation implements Scene {
  readonly #puzzle: Puzzle;
  readonly #steps: Iterator<SearchStep>;
  readonly #pace: number;
  /** The words being sought, in the order of the list. */
  readonly #listed: readonly string[];
  readonly #listColumn: number;
  readonly #colorOf: ReadonlyMap<string, Color>;
  readonly #litCells = new Map<number, Color>();
  readonly #found = new Set<string>();
  #latestFind = "";
  #step: SearchStep | undefined;
  #finished = false;
  #beatsOwed = 0;
  #endingTicks = 0;
  #speed = 1;
  #paused = false;

  constructor(puzzle: Puzzle, solution: Solution, options: SolveOptions) {
    this.#puzzle = puzzle;
    this.#steps = traceSearch(puzzle, options);
    this.#pace = beatsPerSecond(puzzle, options);
    this.#colorOf = new Map(solution.found.map((word, index) => [word, findColor(index)]));
    const sought = new Set([...solution.found, ...solution.missing]);
    this.#listed = [...new Set(puzzle.words)].filter((word) => sought.has(word));
    const entries = this.#listed.slice(0, WORDS_TO_MEASURE).map((word) => text(`+ ${word} `));
    this.#listColumn = Math.min(widest(entries), MAX_LIST_COLUMN);
  }

  rate(): number | null {
    return this.#paused ? null : TICKS_PER_SECOND;
  }

  tick(): void {
    if (this.#finished) {
      this.#endingTicks++;
      return;
    }
    this.#beatsOwed += Math.min((this.#pace * this.#speed) / TICKS_PER_SECOND, MAX_BEATS_PER_TICK);
    while (this.#beatsOwed > 0 && !this.#finished) this.#beatsOwed -= this.#advance();
  }

  /** The search has ended, and its result has been on show for a moment. */
  isOver(): boolean {
    return this.#endingTicks >= ENDING_SECONDS * TICKS_PER_SECOND;
  }

  key({ key, action }: KeyEvent): Scene | null {
    if (action === "release") return this;
    if (this.#finished && action === "press") return null;
    if (["s", "q", "enter", "escape"].includes(key)) return null;
    if ((key === "space" || key === "p") && action === "press") this.#paused = !this.#paused;
    if (["right", "n", "."].includes(key)) {
      this.#paused = true;
      this.#advance();
    }
    if (["up", "+", "="].includes(key)) this.#shiftSpeed(1);
    if (["down", "-"].includes(key)) this.#shiftSpeed(-1);
    return this;
  }

  #shiftSpeed(notches: number): void {
    this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + notches] ?? this.#speed;
  }

  /** Takes one step, and returns how many beats it lasts. */
  #advance(): number {
    const next = this.#steps.next();
    this.#finished = next.done === true;
    this.#step = next.done ? undefined : next.value;
    if (this.#step === undefined) return 0;
    for (const word of this.#step.words) {
      const color = this.#colorOf.get(word);
      if (color === undefined) continue;
      this.#found.add(word);
      this.#latestFind = word;
      for (const position of positionsOf(this.#step.probe)) {
        this.#litCells.set(cellIndex(this.#puzzle.grid, position), color);
      }
    }
    return beatsOf(this.#step);
  }

  draw({ theme, window }: Surroundings): Picture {
    const height = window.height - CHROME_HEIGHT;
    const grid = this.#drawGrid(
      {
        width: window.width - Math.min(this.#listColumn, Math.floor(window.width / 4)) - LIST_GAP,
        height,
      },
      theme,
    );
    const listRoom = { width: window.width - grid.width - LIST_GAP, height: height - 1 };
    const body = beside([grid, above([space(0), this.#drawList(listRoom, theme)])], LIST_GAP);
    const hints: Hint[] = [
      [["space"], this.#paused ? "go on" : "pause"],
      [["right"], "step"],
      [["up", "down"], "speed"],
      [["s"], "skip"],
    ];
    const hinted = hintLine(hints, theme, window.width);
    const width = Math.min(window.width, Math.max(body.width, hinted.width, MIN_WIDTH));
    const line = (picture: Picture): Picture => cropped(picture, { width, height: 1 });
    return above([
      line(text(this.#puzzle.title ?? "Word search", theme.bold())),
      body,
      line(this.#drawStatus(theme)),
      this.#drawProgress(width, theme),
      hinted,
    ]);
  }

  #drawGrid(room: Size, theme: Theme): Picture {
    const { grid } = this.#puzzle;
    const step = this.#step;
    const probe = step ? positionsOf(step.probe).map((position) => cellIndex(grid, position)) : [];
    const lookAt = (position: Position): CellLook => {
      const index = cellIndex(grid, position);
      const lit = this.#litCells.get(index);
      if (step?.kind === "found" || !probe.includes(index)) {
        return { pen: lit ? theme.fill(lit) : theme.ink("gray") };
      }
      if (theme.appearance.color === "none") return { pen: theme.underlined() };
      return {
        pen: theme.fill(step?.kind === "dead-end" && index === probe.at(-1) ? "red" : "yellow"),
      };
    };
    const focus =
      step?.probe.start ?? (this.#finished ? { row: grid.rows, col: grid.cols } : undefined);
    return drawLetterGrid(grid, fitView(grid, room, focus), theme, lookAt);
  }

  /** As many columns of words as fit, turned to the page with the latest find. */
  #drawList(room: Size, theme: Theme): Picture {
    const width = Math.max(1, Math.min(this.#listColumn, room.width));
    const height = Math.max(1, room.height);
    const columns = Math.max(
      1,
      Math.min(Math.floor(room.width / width), Math.ceil(this.#listed.length / height)),
    );
    const pageSize = columns * height;
    const first =
      Math.floor(Math.max(0, this.#listed.indexOf(this.#latestFind)) / pageSize) * pageSize;
    const entry = (word: string): Picture => {
      if (this.#found.has(word))
        return text(`${theme.glyph("✓", "+")} ${word}`, theme.bold(this.#colorOf.get(word)));
      return this.#finished
        ? text(`${theme.glyph("✗", "x")} ${word}`, theme.ink("red"))
        : text(`  ${word}`);
    };
    return beside(
      Array.from({ length: columns }, (_, column) => {
        const words = this.#listed.slice(first + column * height, first + (column + 1) * height);
        return widened(cropped(above(words.map(entry)), { width: width - 1, height }), width);
      }),
    );
  }

  #drawStatus(theme: Theme): Picture {
    const step = this.#step;
    if (step === undefined) return text(this.#finished ? "Done." : "Starting at the top left.");
    const letters = positionsOf(step.probe).map((position) =>
      letterAt(this.#puzzle.grid, position),
    );
    const verdicts = {
      prefix: text("begins a word", theme.ink("yellow")),
      "dead-end": text("begins no word", theme.ink("gray")),
      back: text("backing off", theme.ink("gray")),
      found: text("is a word", theme.bold("green")),
    };
    const { row, col } = step.probe.start;
    const place = `${row + 1},${col + 1} ${step.probe.length > 1 ? step.probe.direction : ""}`;
    const spelled = widened(text(letters.join(""), theme.bold()), 10);
    return beside([widened(text(place, theme.ink("gray")), 9), spelled, verdicts[step.kind]], 1);
  }

  #drawProgress(width: number, theme: Theme): Picture {
    const { grid } = this.#puzzle;
    const reached = this.#step ? cellIndex(grid, this.#step.probe.start) / grid.cells.length : 0;
    const speed = this.#speed < 1 ? `1/${1 / this.#speed}x` : `${this.#speed}x`;
    const state = `${this.#paused ? "paused " : ""}${speed}`.padStart(13);
    const figures = text(
      ` ${this.#found.size}/${this.#listed.length} found${state}`,
      theme.ink("gray"),
    );
    const bar = progressBar(
      this.#finished ? 1 : reached,
      Math.max(0, width - figures.width),
      theme,
    );
    return beside([bar, figures]);
  }
}
