// `playfold solve`: reads a word search and reports where its words are.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { blaming, UserError } from "../../common/user-error.ts";
import { printable } from "../../hosts/terminal/device/printable.ts";
import { createTheme } from "../../hosts/terminal/drawing/theme.ts";
import { type Report, reportText } from "../../hosts/terminal/words/solve-report.ts";
import type { Direction } from "../../words/directions.ts";
import { someOf } from "../../words/excerpts.ts";
import { LIMITS } from "../../words/limits.ts";
import type { Puzzle } from "../../words/puzzle.ts";
import { readLineRange } from "../../words/read/lines.ts";
import { type ReadOptions, readPuzzle } from "../../words/read/read-puzzle.ts";
import { solutionJson } from "../../words/solution-json.ts";
import { foundWithoutAccents, leftoverLetters, type Solution, solve } from "../../words/solve.ts";
import { warn } from "../failure.ts";
import { wholeNumber } from "../flags.ts";
import { cartridgePath, namesModule } from "../playing/game-names.ts";
import { addAppearanceFlags, chooseAppearance } from "../settings/appearance.ts";
import {
  addReadingFlags,
  directionsFlag,
  type ReadingFlags,
  readSource,
  tellNotes,
} from "../words/word-files.ts";

interface Flags extends ReadingFlags, Pick<ReadOptions, "gridLines"> {
  readonly words?: string;
  readonly directions?: Direction[];
  readonly minLength?: number;
  readonly ignoreAccents?: boolean;
  readonly leftover?: boolean;
  readonly animate?: boolean;
  readonly json?: boolean;
  readonly count?: boolean;
}

const EXAMPLES = `
A puzzle is a grid and a word list, as text, CSV, JSON or ipuz. For example:

  [puzzle]
  c a t
  o x e
  w e n
  [words]
  cat
  cow
  ten

Examples:
  playfold solve puzzle.txt --animate
  playfold solve grid.csv --words list.txt --directions E,S --json

Given a .liscript file, it finds the fewest moves that win that game: playfold solve sokoban --help`;

const OUTPUT_CHUNK = 2 ** 16;

async function loadPuzzle(path: string, flags: Flags): Promise<Puzzle> {
  if (path === "-" && flags.words === "-") {
    throw new UserError("standard input can hold the puzzle or the words, but not both");
  }
  const source = await readSource(path, flags);
  const words = flags.words === undefined ? undefined : await readSource(flags.words, flags);
  const { puzzle, notes } = readPuzzle(source, { ...flags, words });
  tellNotes(notes);
  return puzzle;
}

function tellLeftOut({ repeated, tooShort }: Solution): void {
  if (repeated.length > 0) warn(`counted once, though listed again: ${someOf(repeated)}`);
  if (tooShort.length > 0) warn(`left out by --min-length: ${someOf(tooShort)}`);
}

/** Writes in large chunks, and no faster than the reader takes them. */
async function stream(pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < OUTPUT_CHUNK) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}

async function run(path: string, flags: Flags, command: Command): Promise<void> {
  if (flags.animate) {
    const { hasScreen } = await import("../../hosts/terminal/device/terminal.ts");
    if (!hasScreen()) {
      throw new UserError("--animate needs a terminal; leave it out to get the report");
    }
  }
  const puzzle = await loadPuzzle(path, flags);
  const solution = solve(puzzle, flags);
  tellLeftOut(solution);
  if (flags.count) return stream([`${solution.count}\n`]);

  const leftover = flags.leftover ? leftoverLetters(puzzle.grid, solution.matches()) : undefined;
  if (flags.json) await stream(solutionJson(puzzle.grid, solution, leftover));
  else await show({ puzzle, solution, leftover }, flags, command);
  const accented = foundWithoutAccents(puzzle.grid, solution.missing, flags);
  if (accented.length > 0) {
    const advice = `--ignore-accents would find ${someOf(accented)}`;
    if (flags.json) warn(advice);
    else await stream([`${printable(advice)}.\n`]);
  }
}

async function show(report: Report, flags: Flags, command: Command): Promise<void> {
  const { loadSettings } = await import("../settings/settings.ts");
  const appearance = chooseAppearance(command, await loadSettings());
  if (flags.animate) {
    const { SolveAnimation } = await import("../../hosts/terminal/words/solve-animation.ts");
    const { runScenes } = await import("../../hosts/terminal/run-scenes.ts");
    await runScenes(new SolveAnimation(report.puzzle, report.solution, flags), appearance);
  }
  const width = process.stdout.columns || Number.POSITIVE_INFINITY;
  await stream(reportText(report, createTheme(appearance), width));
}

/** A puzzle's file may have any name but that of a game. */
function namesGame(word: string): boolean {
  if (/\.liscript$/i.test(word) || namesModule(word)) return true;
  return !word.startsWith("-") && !existsSync(word) && existsSync(cartridgePath(word));
}

const FLAGS_WITH_FILES = ["-w", "--words", "--record"];

export async function define(command: Command, args: readonly string[]): Promise<void> {
  if (
    args.some((word, index) => !FLAGS_WITH_FILES.includes(args[index - 1] ?? "") && namesGame(word))
  )
    return (await import("./solve-game.ts")).define(command, args);
  command
    .argument("<puzzle>", "a file with the grid, and usually the words; - is standard input")
    .option("-w, --words <file>", "take the words from this file")
    .addOption(new Option("--animate", "show the search at work").conflicts(["json", "count"]))
    .addOption(new Option("--json", "print the matches as JSON").conflicts("count"))
    .addOption(new Option("--count", "print the number of matches").conflicts("leftover"))
    .option("--leftover", "show the letters that no word uses")
    .optionsGroup("Matching:")
    .addOption(directionsFlag())
    .option("--min-length <letters>", "leave out shorter words", wholeNumber(1, LIMITS.wordLength))
    .option("--ignore-accents", "let accented letters match plain ones");
  addReadingFlags(command).option("--grid-lines <first-last>", "which lines are the grid", (text) =>
    blaming("--grid-lines", () => readLineRange(text)),
  );
  addAppearanceFlags(command).addHelpText("after", EXAMPLES).action(run);
}
