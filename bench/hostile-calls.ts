// Every keyword, library name, class member and cartridge word, crossed with hostile operands.
// The names come from the tables that define them, so a new one is covered.
import { primitivesFor, WORDS } from "../src/cartridge/words/words.ts";
import { SYSTEM_CLOCK } from "../src/hosts/embed/platform.ts";
import { Rng } from "../src/kernel/rng.ts";
import { membersOf } from "../src/liscript/java/reflection.ts";
import { type Compiler, Environment, type Thread } from "../src/liscript/running.ts";
import { descriptionsIn, type Edition, nameOf } from "../src/liscript/tooling.ts";
import {
  HostClass,
  HostObject,
  isFunction,
  isNumeric,
  Text,
  typeName,
  type Value,
} from "../src/liscript/values.ts";

/** Each is defined as a global of that name. */
const OPERANDS: Readonly<Record<string, string>> = {
  $one: "1",
  $fraction: "1.5",
  $count: "100000",
  $double: "1.2345678901234567e300",
  $big: "(+ (pow 2 2097000) 1)",
  $twin: "(+ $big 0)",
  $medium: "(- 0 (pow 3 5000))",
  $true: "true",
  $colour: "'red",
  $text: '(ntimes 17 (lambda (s) (++ s s)) "aa")',
  $exotic: '(ntimes 15 (lambda (s) (++ s s)) "ßΣ😀İ")',
  $part: '(++ (substring 0 198 $text) "b")',
  $digits: '(ntimes 16 (lambda (s) (++ s s)) "12")',
  $pattern: '(string-join ":" (replicate 99 "d"))',
  $list: "(list-from-to 1 20000)",
  $deep: "(ntimes 900 (lambda (x) (list begin x)) 1)",
  $shared: "(ntimes 12 (lambda (x) (list + x x)) 1)",
  $names: '(map (lambda (n) (symbol (++ "name" n))) (list-from-to 1 900))',
  $vector: "(list->vector $list)",
  $dict: "(foldl (lambda (n d) (dict-set (list $part n) n d)) (dict) (take 5000 $list))",
  // In edition 1 this is a sequence, which gives the text.
  $record: "(record items $list text $text)",
  $function: "(lambda (args) true)",
  $macro: "(eval (list macro '(x) $shared))",
};

/** With more operands than this, all but one are the same. */
const MOST_CROSSED = 3;
const OBJECTS_OF_A_CLASS = 2;
/** A loop's turn with this many cells is still one step, and may be packed with calls. */
const CELLS_IN_A_TURN = 60;

export interface Subject {
  readonly name: string;
  readonly calls: Iterable<string>;
}

function* crossed(pool: readonly string[], count: number): Iterable<string[]> {
  if (count === 0) yield [];
  else
    for (const first of pool) for (const rest of crossed(pool, count - 1)) yield [first, ...rest];
}

function* rowsOf(pool: readonly string[], count: number): Iterable<string[]> {
  if (count <= MOST_CROSSED) return yield* crossed(pool, count);
  for (const [usual = "", odd = ""] of crossed(pool, 2))
    for (let at = 0; at < count; at++) yield new Array<string>(count).fill(usual).with(at, odd);
}

export class Sandbox {
  readonly #environment: Environment;
  readonly #pool = Object.keys(OPERANDS);
  /** By class, the globals that hold objects which calls have given. */
  readonly #objects = new Map<string, string[]>();

  constructor(edition: Edition, compiler?: Compiler, memoryBytes = 256 * 2 ** 20) {
    const rng = new Rng(1);
    const stage = {
      get call() {
        return { name: "on-text", players: 2, rng, said: [], drawingsMade: 0 };
      },
      find: () => 20,
    };
    this.#environment = new Environment({
      edition,
      compiler,
      memoryBytes,
      newSeed: () => 1,
      clock: SYSTEM_CLOCK,
      functions: primitivesFor(stage),
    });
  }

  /** Until it has used that much fuel, or stops. */
  run(text: string, fuel = Infinity): Thread {
    const thread = this.#environment.start({ name: "bench", text });
    while (thread.status.kind === "running" && thread.fuelUsed < fuel) {
      thread.run(fuel - thread.fuelUsed);
      thread.outbox.take();
    }
    thread.interrupt();
    return thread;
  }

  define(text: string): void {
    const { status } = this.run(text);
    if (status.kind === "failed") throw new Error(`${text}: ${status.error.message}`);
  }

  #valueOf(text: string): Value {
    const { status } = this.run(text, 1000);
    return status.kind === "done" ? status.value : null;
  }

  *subjects(): Iterable<Subject> {
    for (const [name, text] of Object.entries(OPERANDS)) this.define(`(def ${name} ${text})`);
    for (const { usage } of [...descriptionsIn(this.#environment.edition), ...WORDS])
      if (usage.startsWith("(")) yield { name: nameOf({ usage }), calls: this.#callsOf(usage) };
    for (const name of this.#environment.classes.keys())
      yield* this.#membersOf(`(class "${name}")`);
    for (const name of this.#pool) yield* this.#membersOf(name);
    for (const names of this.#objects.values())
      for (const name of names) yield* this.#membersOf(name);
  }

  *#callsOf(usage: string): Iterable<string> {
    const name = nameOf({ usage });
    const words = usage.split(" ").slice(1);
    const seesCode = !isFunction(this.#valueOf(name));
    for (const row of rowsOf(this.#pool, Math.min(words.length, seesCode ? 2 : Infinity))) {
      // In `begin`, an operand is no name for `def` or `set!` to change.
      yield `(${name} ${row.map((operand) => `(begin ${operand})`).join(" ")})`;
      if (seesCode) yield `(eval (list ${name} ${row.join(" ")}))`;
    }
    for (const operand of this.#pool) {
      const call = `(${name} ${`${operand} `.repeat(words.length)})`;
      if (!seesCode) yield call.repeat(Math.floor(CELLS_IN_A_TURN / (words.length + 2)));
      yield `(apply ${name} (replicate 100 ${operand}))`;
      yield `(apply ${name} ${operand})`;
    }
  }

  *#membersOf(target: string): Iterable<Subject> {
    const value = this.#valueOf(target);
    if (!hasMembers(value)) return;
    for (const signature of membersOf(value)[this.#environment.edition].keys()) {
      const [member, count] = signature.split("/");
      const pool = [...this.#pool, ...[...this.#objects.values()].flat()];
      const calls = Array.from(
        rowsOf(pool, Number(count)),
        (row) => `(java ${target} "${member}" ${row.join(" ")})`,
      );
      for (const call of calls) this.#keepObjectFrom(call);
      yield { name: `${target} ${signature}`, calls };
    }
  }

  #keepObjectFrom(call: string): void {
    const value = this.#valueOf(call);
    if (!(value instanceof HostObject)) return;
    const names = this.#objects.get(value.type.name) ?? [];
    if (names.length === OBJECTS_OF_A_CLASS) return;
    const name = `$${typeName(value)}${names.length}`;
    this.#environment.globals.define(name, value, this.#environment.edition);
    names.push(name);
    this.#objects.set(value.type.name, names);
  }
}

function hasMembers(value: Value): boolean {
  return [HostClass, HostObject, Text].some((kind) => value instanceof kind) || isNumeric(value);
}
