// Puzzles and word lists in JSON, of which ipuz is one kind.

import { checkFormat } from "../../common/checked-data.ts";
import { splitLines } from "../../common/text.ts";
import { parseTypedJson, refusingDeepNesting } from "../../common/typed-json.ts";
import { UserError } from "../../common/user-error.ts";
import { fitsCell } from "../digraphs.ts";
import { quoted, someOf } from "../excerpts.ts";
import { createGrid, type Grid, type Row } from "../grid.ts";
import { splitCells } from "../letters.ts";
import type { Puzzle } from "../puzzle.ts";
import { JSON_FORMAT, JSON_VERSION } from "../write.ts";
import { CLUES, cutThroughout } from "./list-cuts.ts";
import type { Notify, Reading } from "./notes.ts";
import { separatedRow } from "./rows.ts";
import type { WordList } from "./word-list.ts";

const GRID_KEYS = ["grid", "puzzle", "board", "letters", "matrix", "rows"];
const LIST_KEYS = ["words", "wordlist", "wordbank", "wordstofind", "wordstosearchfor", "solution"];
const WORD_KEYS = ["word", "text", "answer", "value"];
const JSON_START =
  /^\s*(?:ipuz\(|```\w*)?(?:\s*\/\/.*\n|\s*\/\*.*\*\/)*\s*(?:\{|\[\s*(?:["[{]|\]\s*$))/;

/** The JSON in a text, without the `ipuz(...)` call or the code fence around it. */
function unwrapped(text: string): string {
  const opening = /^\s*(?:ipuz\(|```\w*)/.exec(text)?.[0];
  if (opening === undefined) return text.replace(/^\ufeff/, "");
  const body = text.slice(opening.length).trimEnd();
  return opening.replace(/[^\n]/g, "") + body.replace(/(?:\);?|```)$/, "");
}

export const looksLikeJson = (text: string): boolean => JSON_START.test(text);

function parseWrappedJson(text: string): unknown {
  const json = unwrapped(text);
  try {
    return JSON.parse(json);
  } catch {
    // This parser is slower, but takes comments and trailing commas, and says where a fault is.
    return refusingDeepNesting(() => parseTypedJson(json));
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value of the first of the keys that is there, however it is capitalised or joined. */
function field(record: unknown, keys: readonly string[]): unknown {
  if (!isRecord(record)) return undefined;
  const entries = new Map(
    Object.entries(record).map(([key, value]) => [key.toLowerCase().replace(/[\s_-]/g, ""), value]),
  );
  return keys
    .map((key) => entries.get(key))
    .find((value) => value != null && typeof value !== "number");
}

function readCell(value: unknown, holes: readonly unknown[], row: number): string {
  const cell = isRecord(value) ? (field(value, ["value", "letter", "cell"]) ?? null) : value;
  if (cell === null || holes.includes(cell)) return "";
  const text =
    typeof cell === "number" || typeof cell === "string" ? String(cell).trim() : undefined;
  if (text === "" || (text !== undefined && fitsCell(text))) return text;
  throw new UserError(
    `row ${row} of the grid has ${quoted(text ?? JSON.stringify(cell))} where one letter belongs`,
  );
}

function readGrid(value: unknown, holes: readonly unknown[]): Grid {
  const rows = typeof value === "string" ? splitLines(value.trim()) : value;
  if (!Array.isArray(rows)) {
    throw new UserError('there is no grid: JSON needs a "grid" that is a list of rows');
  }
  return createGrid(
    rows.map((row: unknown, index): Row => {
      if (Array.isArray(row)) return row.map((cell) => readCell(cell, holes, index + 1));
      if (typeof row !== "string")
        throw new UserError(`row ${index + 1} of the grid is neither a list nor text`);
      const separated = separatedRow({ number: index + 1, text: row, gap: "none" });
      if (separated === undefined || separated.flaw || separated.aside) return splitCells(row);
      return separated.cells;
    }),
  );
}

function readWords(value: unknown, notify: Notify): string[] {
  if (value === undefined) return [];
  // ipuz keeps the words as the keys of their places, or a lone word as a string.
  const entries = isRecord(value)
    ? Object.keys(value)
    : typeof value === "string"
      ? value.split(/[,;\n]/)
      : value;
  if (!Array.isArray(entries)) throw new UserError('"words" must be a list');
  return entries.flatMap((entry: unknown, index) => {
    const word = isRecord(entry) ? field(entry, WORD_KEYS) : entry;
    if (word === null || (typeof word === "string" && word.trim() === "")) {
      notify(undefined, `skipped word ${index + 1}, which is empty`);
      return [];
    }
    if (typeof word === "string" || typeof word === "number") return String(word).trim();
    const shown = JSON.stringify(entry).slice(0, 40);
    throw new UserError(`word ${index + 1} is of an unknown shape, and should be text: ${shown}`);
  });
}

/** Some generators write "perro:dog" for a word and its clue. Our own files have words alone. */
function listIn(root: unknown, context: Reading): WordList {
  const [title, format] = [field(root, ["title"]), field(root, ["format"])];
  const words = readWords(isRecord(root) ? field(root, LIST_KEYS) : root, context.notify);
  const listed = words.map((text) => ({ number: 0, text }));
  const areWhole = context.split === "lines" || format === JSON_FORMAT;
  const entries = areWhole ? listed : cutThroughout(listed, CLUES, context);
  return {
    title: typeof title === "string" ? title : undefined,
    words: entries.map(({ text }) => text),
  };
}

export function readJsonPuzzle(text: string, context: Reading): Puzzle {
  const parsed = parseWrappedJson(text);
  const wrapped = Array.isArray(parsed) && parsed.length === 1 && isRecord(parsed[0]);
  const root: unknown = wrapped ? parsed[0] : parsed;
  if (Array.isArray(root) && root.some((item) => field(item, GRID_KEYS) !== undefined)) {
    throw new UserError(`it holds ${root.length} puzzles; give one at a time`);
  }
  if (!isRecord(root)) return { grid: readGrid(root, []), words: [] };

  if (root.format === JSON_FORMAT) checkFormat(root, JSON_FORMAT, JSON_VERSION);
  const kinds = [root.kind].flat().filter((kind) => String(kind).includes("ipuz.org"));
  if (kinds.length > 0 && !kinds.some((kind) => String(kind).includes("wordsearch"))) {
    throw new UserError(`this ipuz file is not a word search, but ${quoted(String(kinds[0]))}`);
  }
  const holes = kinds.length > 0 ? [root.block ?? "#", root.empty ?? 0] : [];
  const grid = readGrid(field(root, GRID_KEYS), holes);
  return { grid, ...listIn(root, { ...context, grid }) };
}

export function readJsonWords(text: string, context: Reading): WordList {
  const root = parseWrappedJson(text);
  if (!isRecord(root) || field(root, LIST_KEYS) !== undefined) return listIn(root, context);
  const keys = someOf(Object.keys(root)) || "nothing";
  throw new UserError(
    `this JSON is of an unknown shape: it has ${keys}, but no list named "words"`,
  );
}
