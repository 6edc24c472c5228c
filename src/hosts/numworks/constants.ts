// The values that the game data holds. The top level has run by now, so every global is one.
import { Closure } from "../../liscript/running.ts";
import {
  Dict,
  entriesOf,
  HostObject,
  type List,
  listOf,
  Pair,
  Primitive,
  RecordValue,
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
import { MadeValues } from "./made-values.ts";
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

export class Constants {
  readonly words: Word[] = [];
  readonly cells: Cell[] = [];
  /** It grows as they are compiled. */
  readonly functions: NeededFunction[] = [];
  /** Where the game first needs each built-in. */
  readonly builtins = new Map<Builtin, Origin>();
  readonly made = new MadeValues();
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
    if (value instanceof RecordValue)
      return this.#record(listOf(value.shape.names), value.values, origin, depth);
    if (value instanceof Dict) {
      const entries = [...entriesOf(value.tree)].flatMap((entry) => [entry.key, entry.value]);
      return this.#record(this.noteBuiltin("dict", origin), entries, origin, depth);
    }
    const made = value instanceof HostObject && this.made.describe(value, origin);
    if (!made) throw new OutsideSubset(`the calculator has no ${typeName(value)}`, origin);
    return this.#record(this.noteBuiltin(made[0], origin), made[1], origin, depth);
  }

  /** `head` is the names of the fields, or the number of the built-in that makes such values. */
  #record(head: Value, fields: readonly Value[], origin: Origin, depth: number): Word {
    const cell: Cell = [this.wordFor(head, origin), this.#list(listOf(fields), origin, depth)];
    return this.#cell("record", cell, origin);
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
