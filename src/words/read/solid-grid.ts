// Finds a grid with nothing between its letters. Its rows look like words, so it is known by its
// shape, a run of equally long lines, and by the other lines being found in it.

import { quoted } from "../excerpts.ts";
import { createGrid, type Grid } from "../grid.ts";
import { raggedRow } from "./assemble.ts";
import { countWhere, foundIn, SAMPLE_SIZE } from "./evidence.ts";
import { headingOf, sizeOf } from "./labels.ts";
import type { Line } from "./lines.ts";
import { NAME_THE_GRID, type Notify, refusal } from "./notes.ts";
import { lineRange, type RowLine, solidRow } from "./rows.ts";

/** Indexes into the lines; `to` is exclusive. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

export interface SolidContext {
  readonly digitsAreCells: boolean;
  /** The words come from another file, so these lines need not hold any. */
  readonly wordsElsewhere: boolean;
  readonly notify: Notify;
}

/** A block of words is no rival to a grid this many times its size. */
const DWARFED = 20;
const MAX_RIVALS = 4;
/** A row with a slip of the hand is about as long as the others. */
const SLIP = 2;

const area = ({ from, to, width }: Run): number => (to - from) * width;
const isTitleCase = (text: string): boolean => /^\p{Lu}\p{Ll}+$/u.test(text.trim());

class SolidGridFinder {
  readonly #lines: readonly Line[];
  readonly #rows: readonly (RowLine | undefined)[];
  readonly #context: SolidContext;

  constructor(lines: readonly Line[], context: SolidContext) {
    this.#lines = lines;
    this.#context = context;
    this.#rows = lines.map((line) => {
      const isSize = !context.digitsAreCells && sizeOf(line.text) !== undefined;
      return isSize || headingOf(line.text) ? undefined : solidRow(line);
    });
  }

  find(): readonly RowLine[] | undefined {
    const likeliest = this.#likeliestRun();
    if (likeliest === undefined) return undefined;
    const run = this.#withoutWordsAtEnds(this.#withoutWordParagraphs(likeliest));
    this.#checkNeighbours(run, -1);
    this.#checkNeighbours(run, 1);
    return this.#rowsOf(run);
  }

  #rowsOf({ from, to }: Run): RowLine[] {
    return this.#rows.slice(from, to) as RowLine[];
  }

  #gridOf(run: Run): Grid | undefined {
    const rows = this.#rowsOf(run);
    const hasLetters = rows.some(({ line }) => /[^\s\p{P}]/u.test(line.text));
    return hasLetters ? createGrid(rows.map(({ cells }) => cells)) : undefined;
  }

  #textsOf(from: number, to: number): string[] {
    return this.#lines.slice(from, Math.min(to, from + SAMPLE_SIZE)).map(({ text }) => text.trim());
  }

  #likeliestRun(): Run | undefined {
    const runs: Run[] = [];
    this.#rows.forEach((row, index) => {
      if (row === undefined) return;
      const last = runs.at(-1);
      const width = row.cells.length;
      if (last?.to === index && last.width === width && row.line.gap !== "rule") {
        runs[runs.length - 1] = { from: last.from, to: index + 1, width };
      } else runs.push({ from: index, to: index + 1, width });
    });
    const largest = runs.reduce((most, run) => Math.max(most, area(run)), 0);
    const rivals = runs
      .filter((run) => area(run) * DWARFED >= largest)
      .sort((a, b) => area(b) - area(a))
      .slice(0, MAX_RIVALS);
    if (rivals.length < 2 || this.#context.wordsElsewhere) return rivals[0];
    // A single line holds its own fragments by chance more easily than it holds a word list.
    const scored = rivals.map((run, rank) => ({
      run,
      score: rank > 0 && run.to - run.from === 1 ? 0 : this.#othersFoundIn(run),
    }));
    const [best] = scored.sort((a, b) => b.score - a.score);
    return best !== undefined && best.score > 0 ? best.run : this.#withoutEvidence(rivals);
  }

  /** None of the words is in any of the blocks. Grids usually come before their lists. */
  #withoutEvidence(rivals: readonly Run[]): Run {
    const largest = rivals[0] as Run;
    const alike = rivals.filter((run) => run.to - run.from > 1 && area(run) * 2 > area(largest));
    const [first, second] = alike.sort((a, b) => a.from - b.from);
    if (first === undefined || second === undefined) return largest;
    this.#context.notify(
      this.#lines[second.from]?.number,
      `read this block as words, and lines ${lineRange(this.#rowsOf(first))} as the grid; --grid-lines names others`,
    );
    return first;
  }

  #othersFoundIn(run: Run): number {
    const others = [...this.#textsOf(0, run.from), ...this.#textsOf(run.to, this.#lines.length)];
    return foundIn(
      this.#gridOf(run),
      others.flatMap((text) => text.split(/[\s,;]+/)),
    ).size;
  }

  /** Whether a row-like line stands directly beyond the run, above (-1) or below (1). */
  #touches({ from, to }: Run, side: -1 | 1): boolean {
    const beyond = side < 0 ? this.#rows[from - 1] : this.#rows[to];
    return beyond !== undefined && this.#lines[side < 0 ? from : to]?.gap === "none";
  }

  /** A blank line within a run is a stray one, unless what lies past it is words. */
  #withoutWordParagraphs(run: Run): Run {
    const paragraphs: Run[] = [];
    for (let from = run.from, to = from + 1; to <= run.to; to++) {
      if (to < run.to && this.#lines[to]?.gap === "none") continue;
      paragraphs.push({ from, to, width: run.width });
      from = to;
    }
    const doubleSpaced = paragraphs.length > 2 && paragraphs.length === run.to - run.from;
    if (paragraphs.length < 2) return run;
    // In a double-spaced grid, a last line with no blank under it already belongs to the list.
    if (doubleSpaced) return this.#touches(run, 1) ? { ...run, to: run.to - 1 } : run;

    const [first, last] = [paragraphs[0], paragraphs.at(-1)] as [Run, Run];
    const withoutLast = { ...run, to: last.from };
    const withoutFirst = { ...run, from: first.to };
    if (first.to - first.from === 1 && isTitleCase(this.#lines[first.from]?.text ?? "")) {
      return this.#withoutWordParagraphs(withoutFirst);
    }
    if (this.#context.wordsElsewhere) return run;
    const mostlyIn = (part: Run, rest: Run): boolean => {
      const texts = this.#textsOf(part.from, part.to);
      return foundIn(this.#gridOf(rest), texts).size * 2 >= texts.length;
    };
    if (this.#touches(run, 1) || mostlyIn(last, withoutLast)) return withoutLast;
    if (this.#touches(run, -1) || mostlyIn(first, withoutFirst)) return withoutFirst;
    const nothingElse = run.to === this.#lines.length && run.from <= 1;
    return nothingElse ? withoutLast : run;
  }

  /** Where the list touches the grid, a word as long as a row passes for one. */
  #withoutWordsAtEnds(run: Run): Run {
    if (this.#context.wordsElsewhere) return run;
    const stated = sizeOf(this.#lines[run.from - 1]?.text ?? "") ?? [];
    const height =
      stated[0] === run.width ? stated.at(-1) : stated[1] === run.width ? stated[0] : undefined;
    const alone = run.to === this.#lines.length && run.from <= 1;
    const openBelow = alone || this.#touches(run, 1);
    if (openBelow && height && height <= run.to - run.from)
      return { ...run, to: run.from + height };

    let { from, to } = run;
    const isIn = (index: number, rest: Run): boolean =>
      rest.to - rest.from > 1 &&
      foundIn(this.#gridOf(rest), this.#textsOf(index, index + 1)).size > 0;
    const mayPeel = (): boolean => run.to - run.from - (to - from) < SAMPLE_SIZE;
    while (openBelow && mayPeel() && isIn(to - 1, { ...run, from, to: to - 1 })) to--;
    const openAbove = (alone && to === run.to) || this.#touches(run, -1);
    while (openAbove && mayPeel() && isIn(from, { ...run, from: from + 1, to })) from++;
    return { ...run, from, to };
  }

  /** Lines that touch the grid are words, a title, or rows of the wrong length. */
  #checkNeighbours(run: Run, side: -1 | 1): void {
    const touching: RowLine[] = [];
    let block = run;
    while (this.#touches(block, side)) {
      block = side < 0 ? { ...block, from: block.from - 1 } : { ...block, to: block.to + 1 };
      touching.push(this.#rows[side < 0 ? block.from : block.to - 1] as RowLine);
    }
    const [nearest] = touching;
    if (nearest === undefined) return;
    const sample = touching.slice(0, SAMPLE_SIZE);
    const found = foundIn(
      this.#gridOf(run),
      sample.map(({ line }) => line.text),
    );
    const isFound = ({ line }: RowLine): boolean => found.has(line.text);
    const nearWidth = Math.abs(nearest.cells.length - run.width) <= SLIP;
    if (side < 0 && touching.length === 1 && (!nearWidth || isTitleCase(nearest.line.text))) return;

    const gridResumes =
      (nearWidth || run.width > 2 * SLIP) &&
      !isFound(nearest) &&
      touching.slice(1, 3).some((row) => row.cells.length === run.width && !isFound(row));
    const listElsewhere =
      this.#context.wordsElsewhere ||
      block.to < this.#lines.length ||
      (side > 0 && block.from > 1 && found.size === 0);
    const isList = sample.length > 1 && countWhere(sample, isFound) * 2 >= sample.length;
    if (gridResumes || (listElsewhere && !isList)) {
      throw raggedRow(
        nearest,
        run.width,
        `; if ${quoted(nearest.line.text)} is not a row, ${NAME_THE_GRID}`,
      );
    }
    const range = lineRange(this.#rowsOf(run));
    if (found.size === 0) {
      throw refusal(
        nearest.line.number,
        `${quoted(nearest.line.text)} could be a word or a row of the wrong length; if it is a word, add --grid-lines ${range}`,
      );
    }
    this.#context.notify(
      nearest.line.number,
      `no gap parts the words from the grid, which was read as lines ${range}; --grid-lines names others`,
    );
  }
}

export function findSolidGrid(
  lines: readonly Line[],
  context: SolidContext,
): readonly RowLine[] | undefined {
  return new SolidGridFinder(lines, context).find();
}
