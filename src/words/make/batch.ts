// From the user's texts and settings to puzzles and notes: all that `make` does but for its files.
import { withKey } from "../book/read-saved.ts";
import { DIFFICULTIES, type Difficulty } from "../directions.ts";
import { quoted } from "../excerpts.ts";
import { checkLimit, LIMITS } from "../limits.ts";
import type { KeyedPuzzle } from "../puzzle.ts";
import type { Note } from "../read/notes.ts";
import {
  type BatchInput,
  type InputOptions,
  type Lists,
  naming,
  type ReadyList,
  readBatchInputs,
} from "./batch-inputs.ts";
import { Faults } from "./faults.ts";
import { DoesNotFit } from "./fit.ts";
import { type MakeOptions, makePuzzles } from "./make.ts";

export type { BatchInput, ReadyList };

export interface BatchSettings extends Omit<MakeOptions, "onNote">, InputOptions {
  /** Used where there are no `directions`. The default is "hard". */
  readonly difficulty?: Difficulty | undefined;
  /** How many to make from each list. The default is 1. */
  readonly puzzles?: number | undefined;
  /**
   * Whether a saved puzzle gives only its words. By default it does if a setting describes a grid,
   * unless it is for a book.
   */
  readonly newGrid?: boolean | undefined;
}

export interface BatchStep {
  readonly made: number;
  readonly total: number;
  /** Those that no earlier step has given. */
  readonly notes: readonly Note[];
}

export interface Batch {
  /** Of the whole, for `SheetOptions.title`. */
  readonly title: string | undefined;
  /** For `SheetOptions.book`. */
  readonly book: boolean;
  /** False if every grid was a saved one. */
  readonly usedSeed: boolean;
  readonly puzzles: readonly KeyedPuzzle[];
  readonly notes: readonly Note[];
}

function describesGrid(settings: BatchSettings): boolean {
  const {
    size,
    shape,
    difficulty,
    directions,
    pick,
    message,
    lowerCase,
    digraphs,
    puzzles = 1,
  } = settings;
  return (
    puzzles > 1 ||
    [size, shape, difficulty, directions, pick, message, lowerCase, digraphs?.length].some(Boolean)
  );
}

function optionsFor({ settings: own = {} }: ReadyList, settings: BatchSettings): MakeOptions {
  const { directions = DIFFICULTIES[settings.difficulty ?? "hard"] } = settings;
  // A drawn shape has a size of its own, which the theme's would not change.
  const shape = own.size && typeof settings.shape !== "string" ? undefined : settings.shape;
  return {
    ...settings,
    size: own.size ?? settings.size,
    shape: own.shape ?? shape,
    directions: own.difficulty ? DIFFICULTIES[own.difficulty] : directions,
    message: own.message ?? settings.message,
  };
}

/** A flag would not change what the theme's own row says, so the advice must not name it. */
function advisingOnRow(error: unknown, { settings: own = {} }: ReadyList): unknown {
  if (!(error instanceof DoesNotFit)) return error;
  if (own.size) error.message = error.message.replace(/(?:a )?--size/, "the size");
  if (own.difficulty)
    error.message = error.message.replace("allow more --directions", "raise the difficulty");
  if (own.message) error.message = error.message.replace("--message", "message");
  return error;
}

function* seriesFrom(list: ReadyList, options: MakeOptions): Generator<KeyedPuzzle, never> {
  try {
    return yield* makePuzzles(list.words, options);
  } catch (error) {
    throw advisingOnRow(error, list);
  }
}

interface BatchPlan extends Pick<Batch, "title" | "book"> {
  readonly newGrid: boolean;
  /** What takes the place of each list's own title. */
  readonly everyTitle: string | undefined;
  readonly notes: readonly Note[];
  readonly parts: readonly {
    readonly list: ReadyList;
    readonly title: string | undefined;
    readonly count: number;
  }[];
}

/** What a run will make, and under which titles, before any grid is made. */
export function planBatch(read: Lists, settings: BatchSettings): BatchPlan {
  const { lists } = read;
  const themeCount = lists.filter((list) => list.settings).length;
  const book = settings.book ?? themeCount > 1;
  const newGrid = settings.newGrid ?? (!book && describesGrid(settings));
  // A book or a spreadsheet has a title of its own for `title` to replace.
  const everyTitle = book || themeCount > 1 ? undefined : settings.title;
  const title = settings.title ?? read.title ?? (lists.length === 1 ? lists[0]?.title : undefined);
  const parts = lists.map((list) => ({
    list,
    title: (everyTitle ?? list.title)?.trim() || undefined,
    count: list.saved && !newGrid ? 1 : (settings.puzzles ?? 1),
  }));
  const isRetitled = read.title && title && title !== read.title;
  const notes = isRetitled
    ? [{ message: `--title replaces the spreadsheet's title, ${quoted(read.title)}` }]
    : [];
  return { title: title?.trim() || undefined, book, newGrid, everyTitle, parts, notes };
}

/**
 * Pauses after reading and after each puzzle, so that a host can show progress or give up.
 * Throws a DoesNotFit or another UserError, which has a line for each list at fault.
 */
export function* makeBatchInSteps(
  inputs: readonly BatchInput[],
  settings: BatchSettings,
): Generator<BatchStep, Batch> {
  const read = readBatchInputs(inputs, settings);
  const { lists } = read;
  const plan = planBatch(read, settings);
  const { book, newGrid, everyTitle, parts } = plan;
  const total = parts.reduce((sum, { count }) => sum + count, 0);
  checkLimit(total, LIMITS.puzzlesInRun, "puzzles");

  const puzzles: KeyedPuzzle[] = [];
  const notes = [...read.notes, ...plan.notes];
  let told = 0;
  const step = (): BatchStep => {
    const fresh = notes.slice(told);
    told = notes.length;
    return { made: puzzles.length, total, notes: fresh };
  };
  if (everyTitle && new Set(lists.map(({ title }) => title)).size > 1)
    notes.push({
      message: "--title replaces every puzzle's title; with --book it names only the book",
    });
  yield step();

  const faults = new Faults();
  for (const [index, { list, title, count }] of parts.entries()) {
    const { name, saved } = list;
    const heard = new Set<string>();
    const onNote = (message: string): void => {
      if (!heard.has(message)) notes.push({ source: lists.length > 1 ? name : undefined, message });
      heard.add(message);
    };
    if (saved && !book && settings.newGrid === undefined)
      onNote(
        newGrid
          ? "made a new grid from the saved words"
          : "kept the saved grid; --new-grid makes another",
      );
    const series = seriesFrom(list, {
      ...optionsFor(list, settings),
      seed: settings.seed + index,
      onNote,
    });
    const next = (): KeyedPuzzle => (saved && !newGrid ? withKey(saved) : series.next().value);
    for (let made = 0; made < count; made++) {
      const puzzle = faults.attempt(() => naming(name, next));
      if (puzzle) puzzles.push({ ...puzzle, title });
      yield step();
      if (!puzzle) break;
    }
  }
  faults.throwAny();
  const usedSeed = newGrid || lists.some(({ saved }) => !saved);
  return { title: plan.title, book, usedSeed, puzzles, notes };
}

/** All the steps at once. */
export function makeBatch(
  inputs: readonly BatchInput[],
  settings: BatchSettings,
  onStep?: (step: BatchStep) => void,
): Batch {
  const steps = makeBatchInSteps(inputs, settings);
  while (true) {
    const next = steps.next();
    if (next.done) return next.value;
    onStep?.(next.value);
  }
}
