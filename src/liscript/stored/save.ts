import type { Environment } from "../environment.ts";
import { Code } from "../machine/code.ts";
import { heldValues, type Node } from "../machine/node.ts";
import { type Closure, type Scope, variablesOf } from "../machine/scope.ts";
import type { SavedCall, SavedFrame } from "../threads/stack.ts";
import type { Thread } from "../threads/thread.ts";
import { finish } from "../values/jobs.ts";
import { bitsIn } from "../values/large-integers.ts";
import { toNumber, writeDouble } from "../values/numbers.ts";
import { type MacroUse, Place, type Source } from "../values/place.ts";
import { find, withEntry } from "../values/tree.ts";
import {
  Branch,
  Chunk,
  Dict,
  Form,
  Func,
  HostClass,
  HostObject,
  type Job,
  Macro,
  Pair,
  Primitive,
  placeOf,
  RecordValue,
  Shape,
  Text,
  type Tree,
  type Value,
  Vector,
  WholeDouble,
} from "../values/values.ts";
import { Baseline, type Container } from "./baseline.ts";
import {
  type Cell,
  FORMAT,
  type Row,
  type RowKind,
  type Stored,
  type StoredEntry,
  type StoredThread,
  VERSION,
} from "./format.ts";
import { writeStored } from "./json.ts";
import { Pace } from "./pace.ts";

type Thing = Value | Branch | Chunk | Shape | Code | Scope | Place | Source | MacroUse | undefined;

/** A longer name gets a row. Memory is not counted for each place where a variable's name is stored. */
const LONGEST_PLAIN_NAME = 32;

function isPlain(thing: Thing): thing is string | number | boolean | null | undefined {
  if (typeof thing === "string") return thing.length <= LONGEST_PLAIN_NAME;
  return (
    thing === null ||
    (typeof thing !== "object" && typeof thing !== "bigint" && !Number.isNaN(thing))
  );
}

/** Which row each thing has. */
class RowNumbers {
  readonly #byIdentity = new Map<Thing, number>();
  /** Whether two equal doubles are one object depends on how the code was run, and must not show. */
  readonly #doubles = new Map<string, number>();
  /** A Map would hash only their lowest bits, and so take quadratic time for multiples of 2^64. */
  #integers: Tree = null;

  get(thing: Thing): number | undefined {
    if (typeof thing === "bigint") return find(this.#integers, thing)?.value as number | undefined;
    if (thing instanceof WholeDouble) return this.#doubles.get(writeDouble(thing.value));
    return this.#byIdentity.get(thing);
  }

  set(thing: Thing, row: number): void {
    if (typeof thing === "bigint")
      this.#integers = withEntry(this.#integers, { order: thing, key: thing, value: row });
    else if (thing instanceof WholeDouble) this.#doubles.set(writeDouble(thing.value), row);
    else this.#byIdentity.set(thing, row);
  }
}

/** A row's kind, the things that it refers to, and perhaps a text that is its last cell. */
type Description = readonly [kind: RowKind, parts: readonly Thing[], text?: string];

class Table {
  readonly rows: Row[] = [];
  readonly containers: Container[] = [];
  readonly #numbers = new RowNumbers();
  readonly #pace = new Pace();
  readonly #environment: Environment;

  constructor(environment: Environment) {
    this.#environment = environment;
  }

  *cells(things: readonly Thing[]): Job<Cell[]> {
    const cells: Cell[] = [];
    for (const thing of things) {
      let cell = this.#knownCell(thing);
      if (cell === undefined) cell = yield* this.#add(thing);
      cells.push(cell);
      if (this.#pace.isDue()) yield;
    }
    return cells;
  }

  /** Call it last. It may add rows. */
  *contents(): Job<Cell[][]> {
    const contents: Cell[][] = [];
    for (const container of this.containers) {
      const inside =
        container instanceof HostObject ? container.fields : variablesOf(container).flat();
      contents.push(yield* this.cells([container, ...inside]));
    }
    return contents;
  }

  /** Lists may be millions long, so this keeps its own stack. */
  *#add(root: Thing): Job<Cell> {
    const waiting = [root];
    while (waiting.length > 0) {
      if (this.#pace.isDue()) yield;
      const thing = waiting.pop();
      if (this.#knownCell(thing) !== undefined) continue;
      const [kind, parts, text] = this.#describe(thing);
      const cells = parts.map((part) => this.#knownCell(part));
      if (cells.includes(undefined))
        waiting.push(thing, ...parts.filter((_, index) => cells[index] === undefined));
      else this.#addRow(thing, kind, cells as Cell[], text);
    }
    return [this.rows.length - 1];
  }

  #addRow(thing: Thing, kind: RowKind, cells: readonly Cell[], text: string | undefined): void {
    this.#numbers.set(thing, this.rows.length);
    this.rows.push(text === undefined ? [kind, ...cells] : [kind, ...cells, text]);
    this.#pace.addCharacters(text?.length ?? 0);
    if (kind === "scope" || (thing instanceof HostObject && !thing.type.isValue))
      this.containers.push(thing as Container);
  }

  #knownCell(thing: Thing): Cell | undefined {
    this.#pace.addCells(typeof thing === "bigint" ? bitsIn(thing) / 64 : 1);
    if (isPlain(thing)) return thing ?? null;
    const row = this.#numbers.get(thing);
    return row === undefined ? undefined : [row];
  }

  #describe(thing: Thing): Description {
    if (thing instanceof Pair) return ["pair", [thing.car, thing.cdr, placeOf(thing)]];
    if (thing instanceof Place)
      return ["place", [thing.source, thing.start, thing.element, thing.via]];
    if (thing instanceof Text) return ["text", [], thing.value];
    if (typeof thing === "string") return ["name", [], thing];
    if (thing instanceof Form) return ["form", [thing.name]];
    if (typeof thing === "bigint")
      return ["integer", [thing < 0 ? -1 : 1], thing.toString(16).replace("-", "")];
    if (typeof thing === "number" || thing instanceof WholeDouble)
      return ["double", [], writeDouble(toNumber(thing))];
    if (Array.isArray(thing))
      return thing[1] === null
        ? ["top", [thing[0].globals.isLibrary, thing[0].edition]]
        : ["scope", [thing[0], thing[1]]];
    if (thing instanceof Code) return this.#describeCode(thing);
    if (thing instanceof Func || thing instanceof Macro || thing instanceof Primitive)
      return this.#describeCallable(thing);
    if (thing instanceof Vector)
      return ["trie", [thing.size, thing.root, thing.focus, thing.focusStart]];
    if (thing instanceof Chunk) return ["chunk", thing.items];
    if (thing instanceof Dict) return ["dict", [thing.tree]];
    if (thing instanceof Branch)
      return ["branch", [thing.key, thing.value, thing.left, thing.right]];
    if (thing instanceof RecordValue) return ["record", [thing.shape, ...thing.values]];
    if (thing instanceof Shape) return ["shape", thing.names];
    if (thing instanceof HostClass) return ["class", [], thing.name];
    if (thing instanceof HostObject)
      return ["object", thing.type.isValue ? [thing.type, ...thing.fields] : [thing.type]];
    const origin = thing as Source | MacroUse;
    return "macro" in origin
      ? ["use", [origin.macro, origin.place, origin.depth]]
      : ["source", [origin.name], origin.text];
  }

  #describeCode(code: Code): Description {
    const { name, params, body, place, parent, globals, edition, owner } = code;
    const environment = this.#environment;
    const top = globals.isLibrary ? environment.library.topScope : environment.topScopeOf(edition);
    return ["code", [name, params, body, place, parent === top[0] ? top : parent, owner !== code]];
  }

  #describeCallable(callable: Func | Macro | Primitive): Description {
    const name = this.#environment.library.nameOf(callable);
    if (name !== undefined) return ["library", [name]];
    if (callable instanceof Primitive) return ["host", [callable.name]];
    if (callable instanceof Macro)
      return ["macro", [callable.name, callable.params, callable.body]];
    const { code, scope } = callable as Closure;
    return ["func", [code, scope]];
  }
}

function* storedThread(
  { status, shows, edition, fuelUsed, outbox, stack }: Thread,
  table: Table,
  environment: Environment,
): Job<StoredThread> {
  if (status.kind !== "reading")
    throw new Error("Only an evaluation that is waiting for input can be saved.");
  // A frame that needs no scope is restored in the thread's edition, unless it is given one of another.
  const scopeForEdition = ({ context: { code } }: Node): Scope | null =>
    code.globals.isLibrary || code.edition === edition
      ? null
      : environment.topScopeOf(code.edition);
  const saved: (SavedFrame | SavedCall)[] = [];
  stack.forEach((entry) => {
    saved.push(entry);
  });
  const entries: StoredEntry[] = [];
  for (const entry of saved) {
    const { node, step } = entry;
    if (step === undefined) {
      const [label = null, place = null] = yield* table.cells([node.label, node.place]);
      entries.push(["call", label, place]);
      continue;
    }
    const held = yield* table.cells(heldValues(entry.held));
    const where = [node.expression, node.place, entry.scope ?? scopeForEdition(node)];
    const [expression = null, place = null, scope = null] = yield* table.cells(where);
    entries.push(["frame", expression, place, node.isTail, step, scope, ...held]);
  }
  const output = outbox.items.flatMap((item) =>
    item.kind === "warning" ? [] : [[item.kind, item.text] as const],
  );
  return { shows, edition, fuelUsed, output, stack: entries };
}

function* tabulate(
  environment: Environment,
  threads: readonly Thread[],
  table: Table,
): Job<Stored> {
  const definitions = [...environment.globals.definitions()];
  const values = yield* table.cells(definitions.map(([, value]) => value));
  const storedThreads: StoredThread[] = [];
  for (const thread of threads) storedThreads.push(yield* storedThread(thread, table, environment));
  return {
    format: FORMAT,
    version: VERSION,
    edition: environment.edition,
    randomState: environment.randomState,
    globals: definitions.map(([name], index) => [name, values[index] as Cell]),
    threads: storedThreads,
    contents: yield* table.contents(),
    rows: table.rows,
  };
}

/** The globals, and those of its threads, which must all be waiting in `read`. */
export function save(environment: Environment, threads: readonly Thread[]): Stored {
  return finish(tabulate(environment, threads, new Table(environment)));
}

export interface Saved {
  readonly json: string;
  readonly baseline: Baseline;
}

/** The same as JSON. Nothing may run in the environment until the Job has ended. */
export function* saveInSlices(environment: Environment, threads: readonly Thread[]): Job<Saved> {
  const table = new Table(environment);
  const json = yield* writeStored(yield* tabulate(environment, threads, table));
  return { json, baseline: new Baseline(environment, threads, table.containers) };
}
