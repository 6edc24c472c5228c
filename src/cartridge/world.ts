// The state that a cartridge's handlers pass along, which must be plain data.
import {
  bitsIn,
  Dict,
  eachPartOf,
  HostObject,
  isCallable,
  isList,
  isNumeric,
  OK,
  Pair,
  sketch,
  Text,
  typeName,
  type Value,
  Vector,
  WholeDouble,
  writeDouble,
} from "../liscript/values.ts";
import { DRAWING_KINDS } from "./drawing-words.ts";
import { BadResult } from "./faults.ts";
import { LIMITS } from "./limits.ts";
import { ENDING } from "./play-words.ts";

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
    `put ${kind} in the state: ${sketch(value)}. A state holds only numbers, booleans, symbols, strings, lists, vectors and dicts`,
  );
}

/** Throws a BadResult unless it can be a state. */
export function checkedWorld(world: Value): Value {
  if (world === OK) {
    throw new BadResult(
      "gave no state. It must end with one, and a cond or an if needs a last result, such as the state unchanged",
    );
  }
  let size = 0;
  const measure = (value: Value, depth: number): void => {
    if (depth > LIMITS.nestingInState)
      throw new BadResult(`gave a state that nests more than ${LIMITS.nestingInState} deep`);
    const isCompound = value instanceof Pair || value instanceof Vector || value instanceof Dict;
    size += isCompound ? 1 : sizeOfAtom(value);
    if (size > LIMITS.valuesInState)
      throw new BadResult(`gave a state of more than ${LIMITS.valuesInState} values`);
    if (isCompound) for (const part of eachPartOf(value)) measure(part, depth + 1);
  };
  measure(world, 0);
  return world;
}

/** A JSON form in which different states differ. Replays hold a hash of it, so it cannot change. */
export function worldAsJson(world: Value): unknown {
  if (world instanceof Text) return { string: world.value };
  if (typeof world === "bigint") return { integer: world.toString(16) };
  if (world instanceof WholeDouble) return { double: writeDouble(world.value) };
  if (typeof world !== "object") return world;
  const parts = Array.from(eachPartOf(world), worldAsJson);
  return isList(world) ? parts : { collection: parts };
}
