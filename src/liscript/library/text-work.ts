// The work behind the string functions. It costs fuel by length, and what could be slow can be interrupted.

import { LIMITS } from "../limits.ts";
import { MOST_DIGITS, read } from "../syntax/reader.ts";
import { isNumeral } from "../syntax/tokens.ts";
import { expectString } from "../values/expect.ts";
import { Fault, WrongValue } from "../values/fault.ts";
import { listOf } from "../values/kinds.ts";
import { DIGITS_IN_A_PIECE, readInteger } from "../values/large-integers.ts";
import { allocate, allocateInJob, BYTES, meter, spend, spendEffort } from "../values/meter.ts";
import { integer, spendOnDigits } from "../values/numbers.ts";
import { copyOfPart, newText, reserveText } from "../values/print.ts";
import type { Job, Text, Value } from "../values/values.ts";

const BITS_PER_DIGIT = 3.321928094887362;
const WINDOW = 16_384;
const UNITS_WALKED_IN_STEP = 128;
const SURROGATE = /[\ud800-\udfff]/;

function spendOn(length: number): boolean {
  return spend(1 + Math.floor(length / meter.prices.charactersPerStep));
}

/** Starting a Job or a regular expression takes longer than the work on a string as short as this. */
const SHORT = 128;

function hasSurrogate(text: string, from: number, to: number): boolean {
  if (to - from > SHORT) return SURROGATE.test(text.slice(from, to));
  for (let offset = from; offset < to; offset++)
    if ((text.charCodeAt(offset) & 0xf800) === 0xd800) return true;
  return false;
}

/** Goes forward by up to `count` code points. Gives the offset reached and the number passed. */
function advance(text: string, from: number, count: number): { offset: number; passed: number } {
  const plainEnd = Math.min(from + count, text.length);
  spendOn(plainEnd - from);
  if (!hasSurrogate(text, from, plainEnd)) return { offset: plainEnd, passed: plainEnd - from };
  let offset = from;
  let passed = 0;
  for (; passed < count && offset < text.length; passed++)
    offset += (text.codePointAt(offset) as number) > 0xffff ? 2 : 1;
  spendEffort(Math.floor((offset - from) / UNITS_WALKED_IN_STEP));
  return { offset, passed };
}

export function lengthOf(text: string): number {
  return advance(text, 0, text.length).passed;
}

export function partOf(text: string, from: number, to: number): Text {
  const start = advance(text, 0, from).offset;
  const end = advance(text, start, Math.max(to - from, 0)).offset;
  return copyOfPart(text.slice(start, end));
}

/** Looks from `start` to the end of the text, and pays. */
function searchAtOnce(text: string, part: string, start: number): number {
  if (part.length > LIMITS.keyLength)
    throw new Fault(`a string to search for has at most ${LIMITS.keyLength} characters`);
  const found = text.indexOf(part, start);
  spendOn(((found < 0 ? text.length : found) - start) * Math.ceil(part.length / 16));
  return found;
}

/** One search of a whole text could take the product of the two lengths, so it goes a window at a time. */
function* search(text: string, part: string, from: number): Job<number> {
  for (let start = from; start <= text.length; start += WINDOW) {
    const found = searchAtOnce(text.slice(start, start + WINDOW + part.length), part, 0);
    if (meter.fuel < 0) yield;
    if (found >= 0) return start + found;
  }
  return -1;
}

function indexAt(text: string, offset: number): number {
  return offset < 0 ? offset : lengthOf(text.slice(0, offset));
}

function* indexInLong(text: string, part: string): Job {
  return indexAt(text, yield* search(text, part, 0));
}

export function indexIn(text: string, part: string): Value | Job {
  return text.length > SHORT ? indexInLong(text, part) : indexAt(text, searchAtOnce(text, part, 0));
}

function keptPart(part: string): Text {
  allocateInJob(BYTES.pair + BYTES.object + part.length * BYTES.character);
  return copyOfPart(part);
}

export function* charactersOf(text: string): Job {
  const parts: Text[] = [];
  for (const character of text) {
    parts.push(keptPart(character));
    if (spend(1)) yield;
  }
  return listOf(parts);
}

export function* splitAt(text: string, separator: string): Job {
  if (separator === "") return yield* charactersOf(text);
  const parts: Text[] = [];
  for (let start = 0; ; ) {
    const end =
      text.length > SHORT
        ? yield* search(text, separator, start)
        : searchAtOnce(text, separator, start);
    parts.push(keptPart(text.slice(start, end < 0 ? undefined : end)));
    if (end < 0) return listOf(parts);
    start = end + separator.length;
  }
}

export function trimmed(text: string): Text {
  spendOn(text.length);
  return copyOfPart(text.trim());
}

export function converted(text: string, convert: (text: string) => string): Text {
  reserveText(text.length);
  return newText(convert(text));
}

function* longInteger(numeral: string): Job {
  return integer(yield* readInteger(numeral));
}

export function numberIn(text: string): Value | Job {
  spendOn(text.length);
  const numeral = text.trim();
  if (!isNumeral(numeral)) return false;
  if (numeral.length > 20) spendOnDigits(numeral.length * BITS_PER_DIGIT);
  allocate(Math.ceil(numeral.length / 2));
  const isLong = numeral.length > DIGITS_IN_A_PIECE && numeral.length <= MOST_DIGITS;
  return isLong && !/[.e]/i.test(numeral) ? longInteger(numeral) : read(numeral);
}

export function codeOf(text: Value): number {
  const code = expectString(text).codePointAt(0);
  if (code === undefined) throw new WrongValue("a string that is not empty", text);
  return code;
}
