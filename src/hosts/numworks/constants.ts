// The values that the game data holds. The top level has run by now, so every global is one.
import { DRAWING_KINDS, LETTERS, SHAPE_KINDS } from "../../cartridge/words/drawing-words.ts";
import { ENDING } from "../../cartridge/words/play-words.ts";
import { COLORS, type Color } from "../../kernel/frame.ts";
import { Closure } from "../../liscript/running.ts";
import {
  HostObject,
  type List,
  listOf,
  Pair,
  Primitive,
  Text,
  typeName,
  type Value,
} from "../../liscript/values.ts";
import {
  BUILTINS,
  type Builtin,
  FIRST_CONSTANT_CELL,
  integerWord,
  type Kind,
  MOST_ENTRIES,
  tagged,
  type Word,
} from "./format.ts";
import { builtinFor, type Origin, OutsideSubset, objectionTo } from "./subset.ts";

export type Cell = [head: Word, tail: Word];

export interface NeededFunction {
  readonly func: Closure;
  readonly origin: Origin;
  /** Its head is to be the function's first instruction. */
  readonly cell: Cell;
}

const NIL = tagged("nil");
const DEEPEST = 1000;

/** The maker and the fields, as device/numworks/machine/records.h has them. */
function recordOf({ type, fields }: HostObject): [Builtin, Value[]] | undefined {
  const [first, ...others] = fields;
  if (type === ENDING) {
    const maker = typeof first === "number" ? "winner" : first ? "win" : "lose";
    return [maker, others];
  }
  if (!DRAWING_KINDS.has(type)) return undefined;
  const hasColour = type === LETTERS || SHAPE_KINDS.has(type);
  return [type.name as Builtin, hasColour ? [COLORS.indexOf(first as Color), ...others] : fields];
}

export class Constants {
  readonly words: Word[] = [];
  readonly cells: Cell[] = [];
  /** It grows as they are compiled. */
  readonly functions: NeededFunction[] = [];
  /** Where the game first needs each built-in. */
  readonly builtins = new Map<Builtin, Origin>();
  /** One word for each value, since symbols and functions are compared by identity. */
  readonly #known = new Map<Value, Word>();
  readonly #indexes = new Map<Word, number>();

  /** Adds an entry even for a word that is there already. */
  append(word: Word): number {
    this.#indexes.set(word, this.words.length);
    return this.words.push(word) - 1;
  }

  indexOf(word: Word): number {
    return this.#indexes.get(word) ?? this.append(word);
  }

  noteBuiltin(builtin: Builtin, origin: Origin): number {
    if (!this.builtins.has(builtin)) this.builtins.set(builtin, origin);
    return BUILTINS.indexOf(builtin);
  }

  /** Throws an OutsideSubset. */
  wordFor(value: Value, origin: Origin, depth = 0): Word {
    if (depth > DEEPEST) throw new OutsideSubset(`data nests over ${DEEPEST} deep`, origin);
    const word = this.#known.get(value) ?? this.#encode(value, origin, depth);
    this.#known.set(value, word);
    return word;
  }

  #encode(value: Value, origin: Origin, depth: number): Word {
    const objection = objectionTo(value);
    if (objection) throw new OutsideSubset(objection, origin);
    if (value === null) return NIL;
    if (typeof value === "number") return integerWord(value);
    if (typeof value === "boolean") return tagged("boolean", Number(value));
    if (typeof value === "string") return this.#text("symbol", value, origin);
    if (value instanceof Text) return this.#text("string", value.value, origin);
    if (value instanceof Pair) return this.#list(value, origin, depth);
    if (value instanceof Closure) return this.#function(value, origin);
    if (value instanceof Primitive)
      return tagged("builtin", this.noteBuiltin(builtinFor(value) as Builtin, origin));
    const record = value instanceof HostObject && recordOf(value);
    if (!record) throw new OutsideSubset(`the calculator has no ${typeName(value)}`, origin);
    const maker = integerWord(this.noteBuiltin(record[0], origin));
    return this.#cell("record", [maker, this.#list(listOf(record[1]), origin, depth)], origin);
  }

  #cell(kind: Kind, cell: Cell, origin: Origin): Word {
    if (this.cells.push(cell) > MOST_ENTRIES)
      throw new OutsideSubset(`the game's constants take over ${MOST_ENTRIES} cells`, origin);
    return tagged(kind, FIRST_CONSTANT_CELL + this.cells.length - 1);
  }

  #list(list: List, origin: Origin, depth: number): Word {
    const pairs: Pair[] = [];
    let rest = list;
    for (; rest !== null && !this.#known.has(rest); rest = rest.cdr) pairs.push(rest);
    const add = (tail: Word, pair: Pair): Word => {
      const word = this.#cell("pair", [this.wordFor(pair.car, origin, depth + 1), tail], origin);
      this.#known.set(pair, word);
      return word;
    };
    return pairs.reduceRight(add, this.wordFor(rest, origin));
  }

  #text(kind: Kind, text: string, origin: Origin): Word {
    const codes = listOf(Array.from(text, (character) => character.charCodeAt(0)));
    return this.#cell(kind, [integerWord(text.length), this.#list(codes, origin, 0)], origin);
  }

  #function(func: Closure, user: Origin): Word {
    const { globals, name } = func.code;
    const inside = globals.isLibrary ? (user.inside ?? (name || "a library function")) : undefined;
    const cell: Cell = [NIL, NIL];
    this.functions.push({ func, cell, origin: { offset: user.offset, inside } });
    return this.#cell("function", cell, user);
  }
}
