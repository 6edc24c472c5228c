// Values as text. Lists may be very deep, or share structure so that their text is endless.

import { LIMITS } from "../limits.ts";
import { Fault } from "./fault.ts";
import { BITS_IN_A_PIECE, bitsIn, writeInteger } from "./large-integers.ts";
import { allocateInJob, BYTES, refuseBeyondMemory, reserve, spend } from "./meter.ts";
import { spendOnDigits, writeDouble } from "./numbers.ts";
import { partsOf } from "./parts.ts";
import { fieldAccessIn } from "./records.ts";
import { Form, HostClass, HostObject, type Job, Text, type Value, WholeDouble } from "./values.ts";

function writeAtom(value: Value): string {
  if (typeof value === "number")
    return Number.isInteger(value) ? String(value) : writeDouble(value);
  if (value instanceof WholeDouble) return writeDouble(value.value);
  if (value instanceof Form) return value.name;
  if (value instanceof HostClass) return `<class ${value.name}>`;
  if (value instanceof HostObject) return `<${value.type.name}>`;
  return String(value);
}

/** An integer that may be slow to write is left to whoever takes the piece. */
type Piece = string | { readonly gap: string; readonly integer: bigint };

function pieceFor(atom: Value, gap: string, longestString: number): Piece {
  if (typeof atom === "bigint") return { gap, integer: atom };
  return gap + (atom instanceof Text ? `"${atom.value.slice(0, longestString)}"` : writeAtom(atom));
}

/** A compound value that is being written. */
interface Open {
  readonly opening: string;
  readonly parts: Iterator<Value>;
  readonly closing: string;
}

function opened(value: Value): Open | undefined {
  const access = fieldAccessIn(value);
  if (access) return { opening: "", parts: [access.target].values(), closing: `.${access.field}` };
  const parts = partsOf(value);
  return parts && { opening: "(", parts, closing: ")" };
}

/** The written form, piece by piece. */
function* pieces(value: Value, longestString = Infinity): Generator<Piece> {
  const open: Open[] = [];
  let next: IteratorResult<Value> = { done: false, value };
  let gap = "";
  while (true) {
    const compound = next.done ? undefined : opened(next.value);
    if (compound) open.push(compound);
    if (next.done) yield (open.pop() as Open).closing;
    else yield compound ? gap + compound.opening : pieceFor(next.value, gap, longestString);
    gap = compound ? "" : " ";
    const innermost = open.at(-1);
    if (!innermost) return;
    next = innermost.parts.next();
  }
}

/** At most that many UTF-16 units, and never half a character. */
export function cutTo(text: string, maxLength: number): string {
  return text.length > maxLength ? text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, "") : text;
}

/** The written form, cut at about `maxLength`. It costs no fuel, and is for messages. */
export function sketch(value: Value, maxLength = 60): string {
  const write = (integer: bigint): string =>
    bitsIn(integer) > 8 * maxLength ? "<a large integer>" : String(integer);
  let text = "";
  let emptyPieces = 0;
  for (const piece of pieces(value, maxLength)) {
    text += typeof piece === "string" ? piece : piece.gap + write(piece.integer);
    // The pieces that open `a.b.c` are empty, and a program can build any number of them.
    if (text.length > maxLength || (piece === "" && ++emptyPieces > maxLength))
      return `${cutTo(text, maxLength)}...`;
  }
  return text;
}

function checkLength(length: number): void {
  refuseBeyondMemory(length * BYTES.character);
  if (length > LIMITS.stringLength) {
    throw new Fault(
      `the string is too long: the limit is ${LIMITS.stringLength} characters`,
      "memory",
    );
  }
}

/** Call before making a string of that length. */
export function reserveText(length: number): void {
  checkLength(length);
  reserve(BYTES.object + length * BYTES.character);
}

export function newText(value: string): Text {
  reserveText(value.length);
  return new Text(value);
}

/** V8 copies a shorter string when it cuts or joins, where a longer one refers to those that it came from. */
const SHORTEST_SHARED = 13;

/** A part of a string keeps the whole in memory, unless it is copied. */
export function detached(part: string): string {
  return part.length < SHORTEST_SHARED ? part : ` ${part}`.slice(1);
}

export function copyOfPart(part: string): Text {
  return newText(detached(part));
}

function* displayInteger(integer: bigint): Job<string> {
  spendOnDigits(bitsIn(integer));
  return yield* writeInteger(integer);
}

function displayAtom(value: Value): string | undefined {
  if (value instanceof Text) return value.value;
  if (typeof value === "bigint") spendOnDigits(bitsIn(value));
  return partsOf(value) ? undefined : writeAtom(value);
}

/** Joining so many at a time keeps the pieces from taking more memory than their text. */
const PIECES_PER_CHUNK = 4096;

/** The display forms of the values, joined. */
function* display(values: readonly Value[], use: Use): Job {
  let text = "";
  let length = 0;
  const chunk: string[] = [];
  for (const value of values) {
    for (const piece of value instanceof Text ? [value.value] : pieces(value)) {
      const shown =
        typeof piece === "string" ? piece : piece.gap + (yield* displayInteger(piece.integer));
      length += shown.length;
      checkLength(length);
      if (chunk.push(shown) === PIECES_PER_CHUNK) {
        const joined = chunk.splice(0).join("");
        allocateInJob(joined.length * BYTES.character);
        text += joined;
      }
      if (spend(1)) yield;
    }
  }
  reserveText(length);
  return use(new Text(text + chunk.join("")));
}

type Use = (text: Text) => Value;

/** A string with more seams than this is copied, so that they take no more memory than its text. */
const CHARACTERS_PER_SEAM = 16;

/** Gives `use` the display forms of the values, joined: at once for short atoms, and else through a Job. */
export function withDisplay(values: readonly Value[], use: Use): Value | Job {
  const parts = new Array<string>(values.length);
  let text = "";
  let seams = values.length - 1;
  let bits = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as Value;
    if (typeof value === "bigint") bits += bitsIn(value);
    const shown = bits > BITS_IN_A_PIECE ? undefined : displayAtom(value);
    if (shown === undefined) return display(values, use);
    checkLength(text.length + shown.length);
    if (value instanceof Text) seams += value.seams;
    parts[index] = shown;
    text += shown;
  }
  reserveText(text.length);
  if (seams * CHARACTERS_PER_SEAM < text.length) return use(new Text(text, Math.max(seams, 0)));
  return use(new Text(text.length < SHORTEST_SHARED ? text : parts.join("")));
}
