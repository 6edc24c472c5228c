// Structural equality, and the order of keys that goes with it.

import { LIMITS } from "../limits.ts";
import { Fault, WrongValue } from "./fault.ts";
import { isFunction, typeName } from "./kinds.ts";
import { bitsIn, spendOnComparing } from "./large-integers.ts";
import { meter, spend, spendOnCharacters } from "./meter.ts";
import { partsOf } from "./parts.ts";
import { PRICES } from "./prices.ts";
import {
  Form,
  HostClass,
  type Job,
  type List,
  type Order,
  Pair,
  Text,
  type Value,
  WholeDouble,
} from "./values.ts";

const ELEMENTS_FOR_FREE = 16;

const SHORT_TEXT_LENGTH = Math.min(
  ...Object.values(PRICES).map((prices) => prices.charactersPerStep),
);

/** Comparing it with anything costs no fuel, in any edition. */
export function isShortText(value: Value | undefined): value is Text {
  return value instanceof Text && value.value.length < SHORT_TEXT_LENGTH;
}

/** Undefined where it depends on their parts. */
function equalAtSight(a: Value, b: Value): boolean | undefined {
  if (typeof a === "bigint" && typeof b === "bigint") spendOnComparing(a);
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (a.constructor !== b.constructor) return false;
  if (a instanceof Pair) return undefined;
  if (a instanceof WholeDouble) return Object.is(a.value, (b as WholeDouble).value);
  if (a instanceof Text) {
    spendOnCharacters(a.value.length);
    return a.value === (b as Text).value;
  }
  return !isFunction(a) && partsOf(a) && partsOf(b) ? undefined : false;
}

function* compareParts(a: Value, b: Value): Job<boolean> {
  const open = [partsOf(a), partsOf(b)] as Iterator<Value>[];
  while (open.length > 0) {
    const left = (open.at(-2) as Iterator<Value>).next();
    const right = (open.at(-1) as Iterator<Value>).next();
    if (left.done !== right.done) return false;
    const verdict = left.done || equalAtSight(left.value, right.value);
    if (verdict === false) return false;
    if (left.done) open.length -= 2;
    if (verdict === undefined)
      open.push(...([partsOf(left.value), partsOf(right.value)] as Iterator<Value>[]));
    if (spend(1)) yield;
  }
  return true;
}

/** At once for atoms and short lists of them, and else through a Job. */
export function equal(a: Value, b: Value): boolean | Job<boolean> {
  let left = a;
  let right = b;
  for (let count = 0; left instanceof Pair && right instanceof Pair && left !== right; count++) {
    const verdict = count < ELEMENTS_FOR_FREE ? equalAtSight(left.car, right.car) : undefined;
    if (verdict === undefined) return compareParts(left, right);
    if (!verdict) return false;
    left = left.cdr;
    right = right.cdr;
  }
  return equalAtSight(left, right) ?? compareParts(left, right);
}

const NEEDS_NO_ESCAPE = /^[ !#-[\]-\ud7ff]*$/;

function quote(text: string): string {
  return NEEDS_NO_ESCAPE.test(text) ? `"${text}"` : JSON.stringify(text);
}

function atomKey(value: Value): string {
  if (typeof value === "number") return `n${value}`;
  if (typeof value === "string") return `s${quote(value)}`;
  if (value instanceof Text) return `t${quote(value.value.slice(0, LIMITS.keyLength))}`;
  if (value instanceof WholeDouble) return `d${Object.is(value.value, -0) ? "-0" : value.value}`;
  if (value instanceof Form || value instanceof HostClass)
    return `${typeName(value)} ${value.name}`;
  if (typeof value === "object")
    throw new WrongValue("a key that holds no function or changing object", value);
  if (typeof value === "bigint" && bitsIn(value) > LIMITS.keyLength) throw keyTooLong();
  return `n${value}`;
}

function keyTooLong(): Fault {
  return new Fault(`the key is too large: the limit is ${LIMITS.keyLength} characters`);
}

/** The pieces are joined at the end, since a string that grew by them would keep each in memory. */
function compoundKey(key: Value): string {
  const open = [[key].values() as Iterator<Value>];
  const pieces: string[] = [];
  let length = 0;
  for (let innermost = open.at(-1); innermost; innermost = open.at(-1)) {
    const { done, value } = innermost.next();
    const parts = done || isFunction(value) ? undefined : partsOf(value);
    let piece = ")";
    if (done) open.pop();
    else if (parts) {
      open.push(parts);
      piece = `(${value instanceof Pair ? "" : typeName(value)} `;
    } else piece = `${atomKey(value)} `;
    pieces.push(piece);
    length += piece.length;
    if (length > LIMITS.keyLength) throw keyTooLong();
  }
  return pieces.join("");
}

const isPlainAtom = (value: Value): boolean =>
  typeof value === "number" || typeof value === "string" || value instanceof Text;

/** What `compoundKey` gives for a name, a string or a short list of such and of numbers. Undefined for other keys. */
function plainKey(key: Value): string | undefined {
  if (isPlainAtom(key)) return `${atomKey(key)} )`;
  if (!(key instanceof Pair)) return undefined;
  const pieces = ["("];
  for (let cell: List = key, count = 0; cell !== null; cell = cell.cdr) {
    if (++count > ELEMENTS_FOR_FREE || !isPlainAtom(cell.car)) return undefined;
    pieces.push(atomKey(cell.car));
  }
  pieces.push("))");
  return pieces.join(" ");
}

/** A key is often looked up and then set. Only a plain one is kept, which holds no more than itself and its source. */
const latest = { key: undefined as Value | undefined, order: "" };

function writtenKey(key: Value): string {
  if (key === latest.key) return latest.order;
  const plain = plainKey(key);
  const order =
    plain ?? (isFunction(key) || !partsOf(key) ? `${atomKey(key)} )` : compoundKey(key));
  if (order.length > LIMITS.keyLength) throw keyTooLong();
  if (plain) [latest.key, latest.order] = [key, plain];
  return order;
}

/** The same for two keys exactly when they are equal. */
export function orderOf(key: Value): Order {
  if (typeof key === "number" && !Number.isNaN(key)) return key;
  const order = writtenKey(key);
  spend(order.length / meter.prices.keyCharactersPerStep);
  return order;
}
