// Presses and gestures as words, for places where moves are typed: a chat, or a cartridge's examples.
//
//   left left up    buttons by name        llu       by their initials      left*3    repeated
//   b3              a click on a cell      mark b3   the second button      a1-c3     a drag
import { alternatives } from "../common/text.ts";
import type { Action, Controls, Gesture } from "./game.ts";
import { type GridPoint, gestureAt } from "./gestures.ts";

const MOST_TYPED_MOVES = 2000;

/** Any of these before a cell asks for the second button. */
const SECOND_WORDS: readonly string[] = ["mark", "flag"];
const LETTERS = 26;
const CELL = /^([a-z]{1,2})([1-9]\d{0,2})$/;

/** A word that is no move. */
export interface BadMove {
  readonly problem: string;
  /** Where the word begins in the line. */
  readonly offset: number;
}

/** "a" to "z", and then "aa", as in a spreadsheet. Rows count from 1. */
export function columnName(x: number): string {
  const last = String.fromCharCode("a".charCodeAt(0) + (x % LETTERS));
  return x < LETTERS ? last : columnName(Math.floor(x / LETTERS) - 1) + last;
}

export function cellName({ x, y }: GridPoint): string {
  return `${columnName(x)}${y + 1}`;
}

function cellNamed(word: string): GridPoint | undefined {
  const [, column, row] = CELL.exec(word) ?? [];
  if (!column) return undefined;
  const digits = [...column].map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0) + 1);
  return { x: digits.reduce((sum, digit) => sum * LETTERS + digit) - 1, y: Number(row) - 1 };
}

const press = (button: string): Action => ({ kind: "press", button, held: false });

function pressesIn(word: string, { buttons }: Controls): Action[] | undefined {
  const named = buttons.find(({ name }) => name.toLowerCase() === word);
  if (named) return [press(named.name)];
  const presses: Action[] = [];
  for (const initial of word) {
    const [only, other] = buttons.filter(({ name }) => name.toLowerCase().startsWith(initial));
    if (!only || other) return undefined;
    presses.push(press(only.name));
  }
  return presses;
}

function gesturesIn(word: string, { gestures = [] }: Controls): Action[] | undefined {
  const taken = (wanted: readonly Gesture[], at?: GridPoint, from?: GridPoint) => {
    const known = wanted.filter((gesture) => gestures.includes(gesture));
    return at && known.length > 0 ? known.map((each) => gestureAt(each, at, from)) : undefined;
  };
  const [first = "", second, ...more] = word.split(/-|\s+/);
  if (second === undefined) return taken(["click"], cellNamed(first));
  if (more.length > 0) return undefined;
  if (SECOND_WORDS.includes(first)) return taken(["second"], cellNamed(second));
  const from = cellNamed(first);
  return from && taken(["drag", "drop"], cellNamed(second), from);
}

/** An action in the words that would make it. */
export function describeAction(action: Action): string {
  if (action.kind === "text") return JSON.stringify(action.text);
  if (action.kind === "press") return action.button;
  if (action.kind === "release") return `release ${action.button}`;
  if (action.from) return `${cellName(action.from)}-${cellName(action)}`;
  return action.gesture === "second" ? `mark ${cellName(action)}` : cellName(action);
}

/** What can be typed, such as "up, down or a cell such as b3". */
export function describeTypedMoves({ buttons, gestures = [] }: Controls): string {
  return alternatives([
    ...buttons.map(({ name }) => name),
    ...(gestures.includes("click") ? ["a cell such as b3"] : []),
    ...(gestures.includes("second") ? ["mark b3"] : []),
    ...(gestures.includes("drag") || gestures.includes("drop") ? ["a drag such as a1-c3"] : []),
  ]);
}

const WORD = new RegExp(`(?:(?:${SECOND_WORDS.join("|")})\\s+(?=[a-z]{1,2}\\d))?[^\\s,]+`, "gi");

/** `others` are further words that stand for themselves, such as "undo". */
export function readTypedMoves<Other extends string = never>(
  line: string,
  controls: Controls,
  others: readonly Other[] = [],
): (Action | Other)[] | BadMove {
  const moves: (Action | Other)[] = [];
  for (const { 0: typed, index: offset } of line.matchAll(WORD)) {
    const [, word = "", times = "1"] = /^(.+?)(?:\*(\d+))?$/s.exec(typed.toLowerCase()) ?? [];
    const other = others.find((each) => each === word);
    const found = other ? [other] : (gesturesIn(word, controls) ?? pressesIn(word, controls));
    if (!found) {
      const known = describeTypedMoves(controls);
      return { problem: `"${typed}" is not a move${known && `; type ${known}`}`, offset };
    }
    if (moves.length + found.length * Number(times) > MOST_TYPED_MOVES)
      return { problem: `there are more than ${MOST_TYPED_MOVES} moves`, offset };
    for (let time = 0; time < Number(times); time++) moves.push(...found);
  }
  return moves;
}
