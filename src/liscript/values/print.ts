// Values as text. Lists may be very deep, or share structure so that their text is endless.
import { LIMITS } from "../limits.ts";
import { Fault } from "./fault.ts";
import { BYTES, refuseBeyondMemory, reserve, spend } from "./meter.ts";
import { bitsIn, spendOnDigits, writeDouble } from "./numbers.ts";
import { partsOf } from "./parts.ts";
import { Form, HostClass, HostObject, type Job, Text, type Value, WholeDouble } from "./values.ts";

function writeAtom(value: Value): string {
  if (typeof value === "number")
    return Number.isInteger(value) ? String(value) : writeDouble(value);
  if (value instanceof WholeDouble) return writeDouble(value.value);
  if (value instanceof Text) return `"${value.value}"`;
  if (value instanceof Form) return value.name;
  if (value instanceof HostClass) return `<class ${value.name}>`;
  if (value instanceof HostObject) return `<${value.type.name}>`;
  return String(value);
}

/** The written form, piece by piece. */
function* pieces(value: Value, write: (atom: Value) => string): Generator<string> {
  const open: Iterator<Value>[] = [];
  let next: IteratorResult<Value> = { done: false, value };
  let gap = "";
  while (true) {
    const parts = next.done ? undefined : partsOf(next.value);
    if (next.done) open.pop();
    else if (parts) open.push(parts);
    yield next.done ? ")" : gap + (parts ? "(" : write(next.value));
    gap = parts ? "" : " ";
    const innermost = open.at(-1);
    if (!innermost) return;
    next = innermost.next();
  }
}

/** At most that many UTF-16 units, and never half a character. */
export function cutTo(text: string, maxLength: number): string {
  return text.length > maxLength ? text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, "") : text;
}

/** The written form, cut at about `maxLength`. It costs no fuel, and is for messages. */
export function sketch(value: Value, maxLength = 60): string {
  const write = (atom: Value): string =>
    typeof atom === "bigint" && bitsIn(atom) > 8 * maxLength
      ? "<a large integer>"
      : writeAtom(atom);
  let text = "";
  for (const piece of pieces(value, write)) {
    text += piece.slice(0, maxLength + 1);
    if (text.length > maxLength) return `${cutTo(text, maxLength)}...`;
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

/** A part of a string keeps the whole in memory, unless it is copied. */
export function copyOfPart(part: string): Text {
  return newText(` ${part}`.slice(1));
}

function writeAtomAtCost(value: Value): string {
  if (typeof value === "bigint") spendOnDigits(bitsIn(value));
  return writeAtom(value);
}

function displayAtom(value: Value): string | undefined {
  if (value instanceof Text) return value.value;
  return partsOf(value) ? undefined : writeAtomAtCost(value);
}

/** Joining so many at a time keeps the pieces from taking more memory than their text. */
const PIECES_PER_CHUNK = 4096;

/** The display forms of the values, joined. */
function* display(values: readonly Value[], use: Use): Job {
  let text = "";
  let length = 0;
  const chunk: string[] = [];
  for (const value of values) {
    for (const piece of value instanceof Text ? [value.value] : pieces(value, writeAtomAtCost)) {
      length += piece.length;
      checkLength(length);
      if (chunk.push(piece) === PIECES_PER_CHUNK) text += chunk.splice(0).join("");
      if (spend(1)) yield;
    }
  }
  reserveText(length);
  return use(new Text(text + chunk.join("")));
}

type Use = (text: Text) => Value;

/** A string with more seams than this is copied, so that they take no more memory than its text. */
const CHARACTERS_PER_SEAM = 16;

/** Gives `use` the display forms of the values, joined: at once for atoms, and else through a Job. */
export function withDisplay(values: readonly Value[], use: Use): Value | Job {
  const parts: string[] = [];
  let length = 0;
  let seams = values.length - 1;
  for (const value of values) {
    const shown = displayAtom(value);
    if (shown === undefined) return display(values, use);
    length += shown.length;
    checkLength(length);
    if (value instanceof Text) seams += value.seams;
    parts.push(shown);
  }
  reserveText(length);
  if (seams * CHARACTERS_PER_SEAM >= length) return use(new Text(parts.join("")));
  return use(
    new Text(
      parts.reduce((text, part) => text + part, ""),
      Math.max(seams, 0),
    ),
  );
}
