// Puzzles in, pages out. Every renderer draws these same pages.
import { blaming } from "../../common/user-error.ts";
import type { KeyedPuzzle } from "../puzzle.ts";
import { keyPages } from "./key-pages.ts";
import { INK, type Measure, type Page, type TextMark } from "./marks.ts";
import { puzzlePages, type Sheet } from "./puzzle-pages.ts";
import { createStyle, FOOT_RISE, type SheetOptions, type Style } from "./style.ts";

function titleOf(puzzle: KeyedPuzzle, number: number | undefined, { labels }: Style): string {
  const title = puzzle.title?.trim();
  if (number === undefined) return title || (labels ? "Word Search" : "");
  if (title) return `${number}. ${title}`;
  return labels ? `Puzzle ${number}` : `${number}`;
}

function numbered(page: Page, number: number, style: Style): Page {
  const mark: TextMark = {
    kind: "text",
    text: `${number}`,
    x: page.width / 2,
    baseline: page.height - FOOT_RISE,
    anchor: "middle",
    size: style.sizes.caption,
    color: INK.soft,
  };
  return { ...page, marks: [...page.marks, mark] };
}

/** Each puzzle starts a page, and the keys come last. Throws a UserError if one cannot be legible. */
export function layOutSheets(
  puzzles: readonly KeyedPuzzle[],
  options: SheetOptions,
  measure: Measure,
): Page[] {
  const style = createStyle(options, measure);
  const isBooklet = puzzles.length > 1;
  const sheets = (solved: boolean): Sheet[] =>
    puzzles.map((puzzle, index) => {
      const title = titleOf(puzzle, isBooklet ? index + 1 : undefined, style);
      return { puzzle, title, solved };
    });
  const pagesOf = (sheet: Sheet, index: number): Page[] =>
    isBooklet
      ? blaming(`puzzle ${index + 1}`, () => puzzlePages(sheet, style))
      : puzzlePages(sheet, style);
  const pages = [
    ...(options.key === "only" ? [] : sheets(false).flatMap(pagesOf)),
    ...(options.key === "without" ? [] : keyPages(sheets(true), style)),
  ];
  return isBooklet ? pages.map((page, index) => numbered(page, index + 1, style)) : pages;
}
