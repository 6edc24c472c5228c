// The state that a cartridge's handlers pass along, which must be plain data.
import {
  bitsIn,
  Dict,
  EMPTY_VECTOR,
  eachPartOf,
  HostObject,
  isCallable,
  isList,
  isNumeric,
  type List,
  listOf,
  OK,
  orderOf,
  Pair,
  RecordValue,
  recordOf,
  sketch,
  Text,
  type Tree,
  typeName,
  type Value,
  Vector,
  WholeDouble,
  withElement,
  withEntry,
  writeDouble,
} from "../liscript/values.ts";
import { BadResult } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { DRAWING_KINDS } from "./words/drawing-words.ts";
import { ENDING } from "./words/play-words.ts";

const BITS_PER_VALUE = 8;
const SYMBOL_CHARACTERS_PER_VALUE = 32;

function sizeOfAtom(value: Value): number {
  if (value instanceof Text) return 1 + value.value.length;
  if (typeof value === "string") return Math.ceil(value.length / SYMBOL_CHARACTERS_PER_VALUE);
  if (typeof value === "bigint") return bitsIn(value) / BITS_PER_VALUE;
  if (typeof value !== "object" || value === null || isNumeric(value)) return 1;
  if (value instanceof HostObject && value.type === ENDING) {
    throw new BadResult(
      'put an ending in the state. Only outcome can end the game, as in (defn outcome (state) (if ... (lose "why") false))',
    );
  }
  if (value instanceof HostObject && DRAWING_KINDS.has(value.type))
    throw new BadResult("put a drawing in the state. Keep its spots there, and draw them in view");
  const kind = isCallable(value) ? "a function" : `a ${typeName(value)} object`;
  throw new BadResult(
    `put ${kind} in the state: ${sketch(value)}. A state holds only numbers, booleans, symbols, strings, lists, records, vectors and dicts`,
  );
}

/** The last fields that were measured, by their place in the world, and their sizes. A step leaves most of them as they were. */
export class SizeMemory {
  readonly fields: Value[] = [];
  readonly sizes: number[] = [];
  next = 0;
}

function measureField(field: Value, sizeBefore: number, memory: SizeMemory): number {
  const place = memory.next++;
  if (place < memory.fields.length && memory.fields[place] === field)
    return sizeBefore + (memory.sizes[place] as number);
  const size = measure(field, 1, sizeBefore);
  memory.fields[place] = field;
  memory.sizes[place] = size - sizeBefore;
  return size;
}

/** Adds a value's size to the size so far. It runs after every step, so lists get a loop of their own. */
function measure(value: Value, depth: number, sizeBefore: number, memory?: SizeMemory): number {
  if (depth > LIMITS.nestingInState)
    throw new BadResult(`gave a state that nests more than ${LIMITS.nestingInState} deep`);
  let size = sizeBefore + 1;
  if (value instanceof Pair) {
    const isDeepest = depth === LIMITS.nestingInState;
    for (let cell: List = value; cell !== null && size <= LIMITS.valuesInState; cell = cell.cdr) {
      const item = cell.car;
      if ((item === null || typeof item === "number") && !isDeepest) size++;
      else size = memory ? measureField(item, size, memory) : measure(item, depth + 1, size);
    }
  } else if (value instanceof RecordValue || value instanceof Vector || value instanceof Dict) {
    for (const part of eachPartOf(value)) {
      if (size > LIMITS.valuesInState) break;
      size = memory ? measureField(part, size, memory) : measure(part, depth + 1, size);
    }
  } else size = sizeBefore + sizeOfAtom(value);
  if (size > LIMITS.valuesInState)
    throw new BadResult(`gave a state of more than ${LIMITS.valuesInState} values`);
  return size;
}

/** Throws a BadResult unless it can be a state. */
export function checkedWorld(world: Value, memory?: SizeMemory): Value {
  if (world === OK) {
    throw new BadResult(
      "gave no state. It must end with one, and a cond or an if needs a last result, such as the state unchanged",
    );
  }
  if (memory) memory.next = 0;
  measure(world, 0, 0, memory);
  return world;
}

/** A symbol is a string, and a list an array. Null is NaN, which JSON lacks. */
export type WorldJson =
  | null
  | number
  | boolean
  | string
  | readonly WorldJson[]
  | { readonly string: string }
  | { readonly integer: string }
  | { readonly double: string }
  /** "vector" and the items, or "dict" or "record" and each key or name with its value. */
  | { readonly collection: readonly WorldJson[] };

/** Replays hold a hash of this form, so it cannot change. */
export function worldAsJson(world: Value): WorldJson {
  if (world instanceof Text) return { string: world.value };
  if (typeof world === "bigint") return { integer: world.toString(16) };
  if (world instanceof WholeDouble) return { double: writeDouble(world.value) };
  if (typeof world !== "object") return Number.isNaN(world) ? null : world;
  const parts = Array.from(eachPartOf(world), worldAsJson);
  return isList(world) ? parts : { collection: parts };
}

function inPairs(parts: readonly Value[]): [Value, Value][] {
  return Array.from({ length: parts.length / 2 }, (_, index) => [
    parts[2 * index] as Value,
    parts[2 * index + 1] as Value,
  ]);
}

function collectionOf([kind, ...parts]: readonly Value[]): Vector | Dict | RecordValue {
  if (kind === "record") return recordOf(inPairs(parts) as [string, Value][]);
  if (kind === "vector")
    return parts.reduce<Vector>((all, part, index) => withElement(all, index, part), EMPTY_VECTOR);
  let tree: Tree = null;
  for (const [key, value] of inPairs(parts))
    tree = withEntry(tree, { order: orderOf(key), key, value });
  return new Dict(tree);
}

export function worldFromJson(json: WorldJson): Value {
  if (typeof json !== "object") return json;
  if (json === null) return Number.NaN;
  if ("string" in json) return new Text(json.string);
  if ("double" in json) return new WholeDouble(Number(json.double));
  if ("collection" in json) return collectionOf(json.collection.map(worldFromJson));
  if (!("integer" in json)) return listOf(json.map(worldFromJson));
  const magnitude = BigInt(`0x${json.integer.replace("-", "")}`);
  return json.integer.startsWith("-") ? -magnitude : magnitude;
}
